import pytest

import recess
from recess.bots import bot_for
from recess.bots.colony.plans import Post
from recess.bots.colony.practice import Practice
from recess.bots.colony.scoring import score_of
from recess.bots.colony.search import Search
from recess.bots.hints import hint_for, hints_for
from recess.engine.rng import Rng
from recess.processes import BackgroundCall
from recess.saves.session import Session
from recess.testing import colony, load_mod, play


def finish(game, id="planner"):
    bot = bot_for(game, id)
    while not game.outcome:
        game.apply(bot.choose(game))
    return game


def test_it_wins_the_flooded_colony(content):
    assert finish(recess.Game(content, "colony.water", 1)).outcome == "won"


def test_of_two_lost_nights_the_one_that_lasts_longer_scores_more():
    game = colony("thrower . . bee:50", food=4, level="dawn = 30\nhearts = 1\nants = ['wall']")
    trials = Search(game, Practice(game), (), Rng(1)).trials
    bare, walled = (score_of(trials.play(plan, trials.blank(0)), trials) for plan in ((), (Post("wall", place=1),)))
    assert not walled.won and walled > bare


def test_it_learns_what_a_mod_s_ants_do():
    ants = "[ant.a]\ncost = 4\nstrikes.damage = 9\nimmune.to = ['slow']\n[ant.b]\ncost = 4\neats.reach = [2, 2]\n"
    level = "[colony.x]\ntunnels = 1\nfood = 4\nants = ['a', 'b', 'wall']\nwaves = [{ turn = 0, armor = 99 }]"
    assert finish(recess.Game(load_mod(ants + level), "colony.x", 1)).history[0].startswith("deploy b")


def test_it_cannot_see_the_game_s_luck(content):
    game = play(recess.Game(content, "colony.full", 1, {"food": 8}), *["end"] * 4)
    turns = {tuple(hint_for(twin).moves) for twin in map(game.clone, range(3))}
    assert len(turns) == 1


def test_it_plans_again_when_somebody_else_has_moved(content):
    game = recess.Game(content, "colony.ten-food", 1)
    bot = bot_for(game, "planner")
    bot.choose(game)
    play(game, "deploy wall 0 0", "deploy wall 0 1")
    assert bot.choose(game) in game.moves()


def test_a_hint_comes_from_another_process_and_solves_a_puzzle(content):
    session = Session(recess.Game(content, "colony.big-appetite", 1))
    hint = BackgroundCall(hint_for, session.game).answer.result()
    assert hint.why == "" and "hungry" in str([*hint.moves, *hint.plan])


def test_it_copes_with_bees_that_steal_more_than_the_colony_earns():
    game = colony("wall+bee . .", "[bee.bee]\nstings.food = -3", food=9, waves="[{ turn = 3 }]")
    assert bot_for(game, "planner", effort=0.01).choose(game) in game.moves()


THROWERS = "ants = ['thrower']"
EATS_ALL = "[ant.x]\ncost = 1\neats = { reach = [0, 'unlimited'], digest = 0 }"
SNIPER = "[ant.x]\nlike = 'thrower'\nthrows-leaves = { damage = 2, reach = [3, 'unlimited'] }"


@pytest.mark.parametrize("bot", ["planner", "greedy"])
@pytest.mark.parametrize("mod", [EATS_ALL, SNIPER], ids=["eater", "sniper"])
def test_a_mod_s_strong_ant_gets_used_though_the_level_is_won_without_it(mod, bot):
    game = finish(recess.Game(load_mod(mod), "colony.full", 0), bot)
    assert game.outcome == "won" and sum(move.startswith("deploy x ") for move in game.history) >= 3


def test_it_finds_cards_that_only_work_together(content):
    game = finish(recess.Game(content, "colony.field-hospital", 0))
    assert game.outcome == "won" and "medic" in str(game.history)


def test_it_replaces_an_ant_when_the_board_is_full():
    game = colony("wall wall wall", food=8, level=THROWERS, waves="[{ turn = 0, armor = 6 }]")
    assert finish(game).outcome == "won" and any(move.startswith("remove") for move in game.history)


def test_greedy_spends_its_food_when_the_board_is_full():
    game = colony("wall wall wall", food=93, level=THROWERS, waves="[{ turn = 0, armor = 6 }]")
    assert finish(game, "greedy").outcome == "won"


def test_with_no_effort_left_it_follows_the_best_plan_so_far(content):
    game = recess.Game(content, "colony.first-leaf", 1)
    bot = bot_for(game, "planner", effort=0)
    while not game.outcome:
        game.apply(bot.choose(game))
    assert game.outcome == "won"


def test_it_stops_searching_when_no_card_can_be_paid_for():
    game = colony(". .", food=0, level=THROWERS, waves="[{ turn = 0 }]")
    search = Search(game, Practice(game), (), Rng(0))
    search.win(1_000_000)
    assert search.effort.spent < 20_000


def test_a_hint_says_what_each_move_did_in_the_trials():
    waves = "[{ turn = 0, bee = 'wasp', tunnel = 1 }]"
    hint = hint_for(colony(". . . . .\n. . . . .", food=4, level=THROWERS, waves=waves))
    assert [move[:16] for move in hint.moves] == ["deploy thrower 1", "end"]
    assert hint.why_move(0) == "In the trials, it stops the Wasp in the bottom tunnel."
    assert hint.why_move(1) == "In the trials, no more cards were needed."


def test_a_hint_says_what_an_income_is_for():
    game = colony(". . . . .", food=2, level="ants = ['harvester', 'thrower']", waves="[{ turn = 4 }]")
    assert hint_for(game).why_move(0).startswith("In the trials, it pays for Thrower in ")


def test_a_hint_that_has_no_win_says_so_at_once_and_looks_further():
    first = next(iter(hints_for(colony(". .", food=0, level=THROWERS, waves="[{ turn = 0 }]"))))
    assert first.is_provisional and first.moves == ["end"] and "no sure win" in first.why
