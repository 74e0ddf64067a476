import pytest

import recess
from recess.bots import bot_for, strategies
from recess.bots.hints import hint_for
from recess.bots.yard import hint_with_bonuses, step_with_bonuses
from recess.engine.rng import Rng
from recess.testing import play, yard

ODD_TRASH = """
[trash.b]
value = 1
carried = { pockets = 1 }
[trash.c]
value = 20
carried = { pockets = -1, iq = 30 }
[trash.p]
value = 2
bonus = { per-copy = 5 }
"""


def swapping(drawing, mod="", *, level="bell = 40", **keys):
    return yard(drawing, mod, me="iq = 50\npockets = 2", level=f"swaps = true\n{level}", **keys)


def handed_in(game, choose):
    while not (game.outcome or game.spectating):
        assert len(game.history) < 2000
        game.apply(choose(game))
    return game.state()["classmates"][0]


def kept_with(bonuses, game):
    player = handed_in(game, lambda game: step_with_bonuses(game.state(), bonuses, Rng(0)))
    return sorted(item["kind"] for item in player["pockets"])


@pytest.mark.parametrize("bell", ["", "bell = 40"])
def test_every_bot_finishes_among_bags_burdens_and_sets(content, bell):
    for bot in strategies(content, "yard"):
        game = swapping("HSDC1p9\nSS.bc5p", ODD_TRASH, level=bell)
        assert not handed_in(game, bot_for(game, bot).choose)["late"], bot


@pytest.mark.parametrize("bot", ["nearest", "value", "planner"])
def test_a_bot_swaps_up_and_never_goes_back_for_what_it_left(bot):
    game = swapping("HSDC12918", level="")
    assert handed_in(game, bot_for(game, bot).choose)["worth"] == 17
    assert game.history == [*["east"] * 3, "swap 0", "east", "east", "swap 1", *["west"] * 7]


def test_a_bonus_keeps_a_cheap_piece_and_its_second_copy_counts_half():
    assert kept_with({}, swapping("HSDC1189")) == ["v8", "v9"]
    assert kept_with({"v1": 10}, swapping("HSDC1189")) == ["v1", "v9"]
    assert kept_with({"v1": 20}, swapping("HSDC9811")) == ["v1", "v1"]


def test_a_snack_is_fetched_for_its_bonus():
    for bonuses, left in ({}, 1), ({"x": 5}, 0):
        game = swapping("HSDC9.x", "[trash.x]\nvalue = 1\neaten = { speed = 5 }")
        kept_with(bonuses, game)
        assert game.state()["trash"] == left


def test_a_bot_waits_for_the_piece_underfoot_once_it_has_room():
    level = "teacher = 'hoover-on-duty'\npatrol = [{ row = 1, col = 6 }]"
    game = play(swapping("HSDC912\nSS.....", level=level), "east", "east", "east")
    assert bot_for(game, "value").choose(game) == "wait" and hint_for(game).why == "Wait, to pick up the v2."


def test_a_hint_says_when_to_swap_and_for_what():
    game = play(swapping("HSDC51.9"), "east", "east")
    hint = hint_for(game)
    assert hint.moves == ["east", "east", "swap 1"] and hint.why == "Go for the v9, and swap the v1 for it."
    play(game, "east", "east")
    assert hint_for(game)[:2] == (["swap 1"], "Swap the v1 for the v9.")
    assert hint_with_bonuses(game, {"v1": 10})[:2] == (["swap 0"], "Swap the v5 for the v9.")
    assert hint_for(play(game, "swap 1")).why.startswith("Hand in.")


def test_a_slow_pupil_fills_its_pockets_in_time_in_every_yard_of_a_year(content):
    """A sample, with the bell three rounds early."""
    yards = {id: level for id, level in content.definitions["yard"].items() if id.startswith("year-")}
    assert len(yards) == 12
    for id, level in yards.items():
        assert level.swaps and not level.listed and 8 <= level.heaps <= 11 and 18 <= level.bell <= 24, id
        overrides = {"classmates": ["moose", *level.classmates[1:]], "bell": level.bell - 3}
        game = recess.Game(content, f"yard.{id}", 1, overrides)
        player = handed_in(game, bot_for(game, "value").choose)
        assert len(player["pockets"]) == 3 and not player["late"], id
