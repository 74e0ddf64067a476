from pathlib import Path

import pytest

import recess
from recess.saves.profile import Profile
from recess.saves.session import Session
from recess.terminal.play import choose_and_play, play

EVERYTHING = Path(__file__).parents[1] / "views" / "everything.toml"
THIEF = [{"turn": 0, "bee": "thief", "tunnel": 0, "place": 0}, {"turn": 30}]


@pytest.fixture
def typed(home, monkeypatch, capsys):
    """All that was printed after these lines at the prompt."""

    def typed(*lines, **overrides):
        left = iter([*lines, "quit"])
        monkeypatch.setattr("builtins.input", lambda prompt: next(left))
        play(Session(recess.Game(recess.load(EVERYTHING), "colony.everything", 1, overrides)), Profile(home))
        return capsys.readouterr().out

    return typed


def test_the_position_has_the_level_s_rules_its_ground_and_its_cards(typed):
    out = typed("cherry 0 0", "lobber 0 5")
    assert "Food 20 (keeps 12)" in out and "Hearts 3   Dawn in 9" in out and "you win at dawn" in out
    assert "1 reader in tunnel 0 at place 6, 1 caller in tunnel 1," in out
    assert "Ground: t thorns, r rubble, x trap, s syrup" in out and "t/lobber:1" in out
    assert "cherry (2, trick, ready in 3)" in out and "lobber (4)" in out


def test_what_the_board_cannot_show_is_told(typed):
    out = typed("bouncer 0 0", "frost 2 4", "grub 2 0", "", "", "", waves=THIEF)
    assert "The frost at 2 4 is played." in out and "The ground at 2 5 turns to ice." in out and "[ice]" in out
    assert "The thief at 0 0 takes 2 food." in out and "The thief at 0 0 is moved to 1 2." in out
    assert "At 0 0, bouncer: Poisoned for 3 turns." in out
    assert "At 2 0, grub: Grow: waits 2 more turns." in out and "The grub at 2 0 becomes wall." in out


def test_ground_that_is_spent_leaves_the_map_and_undo_brings_it_back(typed):
    _, spent, undone = typed("", "undo", waves=[{"turn": 0, "tunnel": 1, "place": 6}, {"turn": 30}]).split("\nTurn ")[
        1:
    ]
    assert "x trap" not in spent and "x trap" in undone


def test_anything_can_be_looked_up(typed):
    out = typed("about Lobber", "about ice", "about cheered", "about thief", "about posioned")
    assert "Costs 2 food. Armor 1." in out and "Poisoned: Every turn" in out and "slows that one for 2 turns" in out
    assert "Attacks: damage +1" in out and "takes 2 food" in out and 'did you mean "poisoned"?' in out


def test_the_end_says_how_it_came(typed):
    assert "The colony won at dawn, after 3 turns." in typed("", "", "", dawn=3)
    assert "The colony lost its last heart after 2 turns." in typed("", "", hearts=1, waves=THIEF)


def test_a_saved_game_shows_its_statuses_without_the_mod(typed, content, home, monkeypatch, capsys):
    typed("bouncer 0 0", "", "", waves=THIEF)
    left = iter(["c", "about poisoned", "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(left))
    choose_and_play(content, Profile(home))
    out = capsys.readouterr().out
    assert "Poisoned for 3 turns." in out and "adds up to 3 times" in out


def test_a_transcript_counts_the_hearts_and_the_list_has_statuses_and_ground(command, write):
    idle = write("def choose(game):\n    return 'end'\n", "idle.py")
    report = command("sim", "colony.everything", "--mod", EVERYTHING, "--bot", idle, "--seed", 1).stdout
    assert "Hearts: 1\nHearts: 0" in report and "The colony lost its last heart" in report
    listed = command("list", "--mod", EVERYTHING, COLUMNS="200").stdout
    assert "adds up to 3 times" in listed and "No ant can stand here." in listed


def test_trash_that_is_owned_is_listed_named_and_explained(typed):
    out = typed("", "", "about horn", owns=["horn"], waves=[{"turn": 0, "tunnel": 1, "place": 4}, {"turn": 30}])
    assert "Owned: horn" in out and "The horn affects the bee at 1 4." in out and "Owned: Every turn" in out
