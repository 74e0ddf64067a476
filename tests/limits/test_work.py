"""Mods that are within every limit of size, and whose turn would take minutes."""

import json

import pytest

import recess
from recess.engine import work
from recess.saves.session import Session
from recess.testing import load_mod

ROWDY = """
[bee.rowdy]
armor = 1000000
strikes = { side = "friends" }
[colony.x]
waves = [{ turn = 0, bee = "rowdy", count = 5000, tunnel = 0 }]
"""
CROWD = "[bee.x]\narmor = 999\n{}\n[colony.x]\nwaves = [{{ turn = 0, bee = 'x', count = 50, tunnel = 0 }}]"


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(work, "MOST_LOOKS", 1000)
    monkeypatch.setattr(work, "MOST_EVENTS", 1000)


def test_a_command_names_the_ability_and_keeps_the_save(command, write, tmp_path):
    done = command("sim", "colony.x", "--moves", "-", "--mod", write(ROWDY), "--save", "game.json", stdin="end\n" * 3)
    assert done.returncode == 1
    assert 'mod.toml:4: bee.rowdy: "strikes" takes one turn past its limit of 500,000' in done.stderr
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["moves"] == ["end"]


def test_at_the_prompt_the_turn_is_refused_and_can_be_undone(command, write):
    done = command("play", "colony.x", "--terminal", "--mod", write(ROWDY), stdin="\n\nundo\n")
    assert "Turn 0" in done.stdout.partition("past its limit")[2]


@pytest.mark.parametrize(
    "ability",
    [
        "strikes = { side = 'friends' }",
        "throws-leaves = { side = 'friends' }",
        "eats = { side = 'friends' }",
        "heals = {}",
        "inspires = { pick = 'first' }\nstings = false",
    ],
)
def test_every_ability_that_looks_at_a_crowd_is_counted(low_limits, ability):
    game = recess.Game(load_mod(CROWD.format(ability)), "colony.x")
    game.apply("end")
    with pytest.raises(recess.ContentError, match=f'bee.x: "{ability.split()[0]}" .* 1,000 looks'):
        game.apply("end")


def test_a_game_takes_no_move_after_a_half_made_one_but_a_session_goes_back(low_limits):
    content = load_mod(CROWD.format("heals = {}"))
    game = recess.Game(content, "colony.x", 1)
    session = Session(game.clone())
    for play in (game.apply, session.play):
        play("end")
        with pytest.raises(recess.ContentError):
            play("end")
    with pytest.raises(recess.ContentError):
        game.apply("deploy harvester 0 0")
    session.play("deploy harvester 0 0")
    assert session.game.history == ["end", "deploy harvester 0 0"] and session.game.turn == 1


def test_the_count_starts_again_with_each_move(low_limits):
    game = recess.Game(load_mod(CROWD.format("heals = {}").replace("50", "25")), "colony.x")
    for _ in range(4):  # 650 looks each.
        game.apply("end")
    assert game.turn == 4


def test_a_yard_full_of_planners_is_counted_too(low_limits):
    mod = "[yard.x]\nsize = 200\nbell = 900\nrevealed = true\nrivals = 'planner'\nclassmates = " + str(["ralph"] * 200)
    session = Session(recess.Game(load_mod(mod), "yard.x", 1))
    with pytest.raises(recess.ContentError, match='"bot" takes one turn past its limit'):
        session.play("wait")
