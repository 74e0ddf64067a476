import pytest

import recess
from recess.bots import bot_for
from recess.bots.yard import route_to, sight_from
from recess.components.common.layers import MINE
from recess.engine.events import Affected
from recess.testing import play, yard
from recess.worlds.yard.minefield import deduced


def test_a_mine_gives_a_clue_and_then_costs_the_best_item_and_three_rounds():
    game = play(yard("HSDC19:", level="mines = { count = 1 }\nchallenge = { mishaps = 0 }"), "east", "east")
    assert game.state()["minefield"] == {"suspect": [[0, 6]], "clues": [[0, 5, 1]], "sprung": []}
    state = play(game, "east").state()
    assert (state["turn"], state["classmates"][0]["worth"], state["minefield"]["sprung"]) == (6, 1, [[0, 6]])
    assert play(game, "wait").state()["challenge"]["counts"] == {"mishaps": [1, 0]}


def test_no_mine_is_laid_in_the_only_way_to_the_riches():
    game = play(yard("HSDC::$", level="mines = { count = 2 }"), "east", "east", "east")
    assert game.turn == 3 and game.state()["classmates"][0]["worth"] >= 18


def test_the_two_rules():
    # Three columns. The clues are in the top row, and the row below is suspect.
    assert deduced(3, [3, 4, 5], {0: 0}) == (set(), {5})
    assert deduced(3, [3, 4, 5], {0: 0, 1: 1}) == ({5}, set())
    assert deduced(3, [3, 4, 5], {1: 1}) == (set(), {3, 4, 5})
    assert deduced(3, [3, 4, 5], {1: 1}, sprung=[4]) == ({4}, set())


@pytest.mark.parametrize("seed", range(8))
def test_a_careful_walker_gets_all_the_riches_without_a_guess(content, seed):
    game = recess.Game(content, "yard.hole-in-the-fence", seed, {"bell": False, "rivals": "still"})
    assert len(game._world.scene.everyone(MINE)) == 5
    bot, events = bot_for(game, "nearest"), []
    while not game.outcome:
        events += game.apply(bot.choose(game))
    assert game.state()["trash"] == 0 and not any(isinstance(event, Affected) for event in events)


def test_the_state_does_not_tell_where_the_mines_are(content):
    states = [recess.Game(content, "yard.hole-in-the-fence", seed).state() for seed in range(2)]
    assert states[0]["minefield"] == states[1]["minefield"] and states[0]["ground"] == states[1]["ground"]
    assert len(sight_from(states[0]).doubtful) == 39 and route_to(states[0], [(2, 15)]) == []


def test_a_yard_without_a_map_gets_a_fence_with_a_hole_and_a_prize_beyond_it(content):
    state = recess.Game(content, "yard.classic", 1, {"size": 8, "building": 3, "mines": {"count": 2}}).state()
    assert state["ground"][3:] == ["........", "++++.+++", "::::::::", "::::::::", "::::::::"]
    assert [trash["row"] >= 5 for trash in state["litter"]] == [False, True, True]


@pytest.mark.parametrize("seed", range(5))
def test_a_bot_clears_such_a_yard_without_stepping_on_a_mine(content, seed):
    game = recess.Game(content, "yard.to-the-letter", seed)
    bot = bot_for(game, "nearest")
    while not game.outcome:
        game.apply(bot.choose(game))
    assert (game.state()["trash"], game.state()["minefield"]["sprung"]) == (0, [])


def test_a_yard_too_small_for_mines_says_what_size_would_do(content):
    with pytest.raises(recess.ContentError, match="raise size to 10"):
        recess.Game(content, "yard.classic", 1, {"size": 9, "mines": {"count": 2}})
    assert recess.Game(content, "yard.classic", 1, {"size": 10, "mines": {"count": 2}}).state()["minefield"]


def test_no_man_s_land_keeps_to_its_limit_in_the_largest_yard(content):
    state = recess.Game(content, "yard.classic", 1, {"size": 200, "mines": {"count": 40}}).state()
    assert "".join(state["ground"]).count(":") == 400
