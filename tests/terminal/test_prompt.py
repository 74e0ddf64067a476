import pytest

import recess
from recess.saves.profile import Profile
from recess.saves.session import Session
from recess.terminal.play import play
from tests.campaign.solutions import solutions

SMALL_EXPEDITION = {
    "pyramid": {"rooms": 21, "wumpuses": 5},
    "expedition": {"oil": 2, "finds": [*["flask", "purse", "bundle"] * 3, "flask"]},
}


@pytest.fixture
def typed(content, home, monkeypatch, capsys):
    """The session and all that was printed, after these lines at the prompt."""

    def typed(level, *lines, **overrides):
        session = Session(recess.Game(content, level, 1, overrides))
        profile = Profile(home)
        left = iter([*lines, "quit"])
        monkeypatch.setattr("builtins.input", lambda prompt: next(left))
        play(session, profile)
        return session, capsys.readouterr().out

    return typed


def test_a_pyramid_takes_addresses_marks_hints_and_undo(typed):
    session, out = typed("mountain.fresh-air", "flag b1", "b1", "unmark b1", "tick b2", "b1", "hint", "undo", "flag a1")
    assert "You flagged the" in out and "Hint: enter" in out and "no unvisited room" in out
    assert (session.notes, session.at, session.help) == ({"room 2 of 1": "tick"}, 0, {"hint", "undo"})


def test_a_pyramid_ends_with_its_par(typed):
    _, out = typed("mountain.fresh-air", *solutions()["mountain.fresh-air"])
    assert "Rooms entered: 4, par 4" in out and "You won." in out


def test_an_expedition_shows_its_kit_and_takes_a_shot_and_leave(typed):
    session, out = typed("mountain.expedition", "shoot b1", "shoot 2", "b1", "leave", **SMALL_EXPEDITION)
    assert "Oil: 2. Arrows: 1." in out and "b1, e4, f2: Bundle" in out and "(b1o$)" in out
    assert "A miss" in out and "no arrow" in out and "Lit for free" in out and "In the bag: Bundle." in out
    assert session.game.history == ["shoot Sock Pit", "enter Sock Pit", "leave"]


def test_the_last_drop_is_spent_at_the_second_attempt(typed):
    session, out = typed("mountain.expedition", "b1", "f5", "d1", "d1", **SMALL_EXPEDITION)
    assert out.count("Last drop!") == 2 and "run dry" in out and session.at == 2


def test_a_match_is_walked_by_cell_and_handed_in_twice(typed):
    session, out = typed("yard.return-match", "99 99", "hint", "in", "in", "", "in", "in")
    assert "no safe way" in out and "steps until the bell" in out and "That was leg 1 of 2" in out
    assert session.game.outcome == "lost"


def test_a_sprung_mine_and_the_clue_underfoot_are_shown(typed):
    _, out = typed("yard.hole-in-the-fence", "eeeee", "eee", "s", "n")
    assert "Mines around you: 1." in out and "stepped on a mine" in out and " * " in out


def test_two_at_the_prompt_never_move_each_other(typed):
    session, out = typed("yard.two-players", "nn")
    assert session.game.history == ["north"] and "It is Dot's step." in out


def test_a_week_is_played_at_the_prompt(typed):
    session, out = typed("fair.week", "", "2 6", "in", "", "1", "hint", "tick b1", "help")
    assert "You keep" in out and "The Deeps" in out and "Hint: enter" in out and "address, such as b2" in out
    assert session.state["phase"] == "mountain" and len(session.notes) == 1


def test_a_walk_stops_short_of_the_teacher_s_reach(typed):
    session, out = typed("yard.yard-duty", "5 1", "7 12")
    assert "in reach of Hoover" in out and session.state["challenge"]["counts"]["mishaps"][0] == 0


def test_the_piece_underfoot_is_shown_with_its_swaps(typed):
    session, out = typed("yard.year-goose", "eeeeee", "swap 1")
    assert "You stand on" in out and '"swap 2" puts down' in out and "Ralph put down" in out
    assert session.game.history[-1] == "swap 1"


@pytest.mark.parametrize("lines", [["in", "in"], ["wn", "n"]])
def test_empty_pockets_are_handed_in_only_at_the_second_attempt(typed, lines):
    session, out = typed("yard.year-goose", lines[0])
    assert "Your pockets are empty!" in out and session.state["classmates"][0]["grade"] is None
    session, _ = typed("yard.year-goose", *lines)
    assert session.state["classmates"][0]["grade"] == 0


def test_a_challenge_says_how_it_stands(typed):
    _, out = typed("yard.yard-duty")
    assert "Not ahead, 35% needed; no mishap so far." in out


def test_a_school_day_is_played_by_numbers_and_undo_stops_at_what_was_seen(typed):
    session, out = typed("fair.year-1", "0", "undo", "1", "in", "in", "", "leave", "", "buy sticker nothing", "")
    assert session.game.history[:2] == ["be ralph", "attend 1"] and session.state["phase"] == "night"
    assert "cannot be taken back" in out and "Gift: " in out and "The week's boss is" in out
    assert "For 18: trash" in out and 'The shop has no "sticker nothing"' in out


def test_about_works_between_the_stages_of_a_week_and_tells_of_the_night_s_own_numbers(typed):
    _, out = typed("fair.year-8", "about wasp")
    assert "Wasp (bee)." in out and "Dodges an attack that has already hit 3." in out
