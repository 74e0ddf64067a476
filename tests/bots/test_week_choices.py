"""What a week's gear and recruits are worth is found by trying them."""

import pytest

import recess
from recess.bots import bot_for
from recess.bots.fair.refitting import moves_between
from recess.bots.hints import hint_for
from recess.testing import play
from recess.worlds.fair.kit import Member
from tests.campaign.solutions import played
from tests.worlds.test_fair import EVENING, NO_RECRUIT, RECESS, week

TOUGH = "\n[colony.tough]\nmap = '.....'\nfood = 0\nwaves = [{ turn = 0, armor = 30 }]\n"
DAYS = [{"name": "Day", "yard": "tiny", "colony": "tough"}]


def test_the_gear_that_wins_the_night_is_fitted_and_none_that_prices_an_ant_out():
    gear = {
        "glue": "{ throws-leaves.damage = 99, cost = 17 }",
        "tire-iron": "{ eats = true }",
        "dried-lizard": "{ eats = true }",
    }
    mod = TOUGH + "".join(f"[trash.{id}]\ngear = {table}\n" for id, table in gear.items())
    game = week(*NO_RECRUIT, mod=mod, days=DAYS, ants=["thrower"])
    hint = hint_for(game)
    play(game, *hint.moves)
    (thrower,) = game.state()["ants"]
    assert thrower["gear"] and thrower["cost"] <= game.state()["food"]
    assert hint.why == "This gear did best in rehearsals of tonight."


def test_a_mod_s_recruit_is_chosen_for_what_it_does():
    mod = TOUGH + "[ant.dud]\ncost = 1\narmor = 9\n[ant.ace]\ncost = 3\neats = true\n"
    game = week(*RECESS, "next", mod=mod, days=DAYS, recruits=["dud", "ace", "short"])
    play(game, "climb 0", "enter Gold", "next")
    assert hint_for(game).moves == ["recruit ace"]


def test_the_evening_s_advice_does_not_depend_on_the_night_s_luck():
    game = week(*EVENING)
    assert len({tuple(hint_for(game.clone(seed)).moves) for seed in range(2)}) == 1


@pytest.mark.parametrize(
    ("worn", "wanted", "moves"),
    [
        ("ab", "ab", []),
        ("a", "ab", ["fit b x"]),
        ("ab", "a", ["unfit b x"]),
        ("ab", "b", ["unfit b x", "unfit a x", "fit b x"]),
    ],
)
def test_gear_is_changed_in_order(worn, wanted, moves):
    before, after = ([Member("x", gear=tuple(gear))] for gear in (worn, wanted))
    assert moves_between(before, after) == moves


def test_the_planner_wins_a_hard_week_in_gear(content):
    game = recess.Game(content, "fair.hard-week", 1)
    assert played(game, bot_for(game, "planner", effort=0.3).choose).outcome == "won"
    assert any(ant["gear"] for ant in game.state()["ants"])
