"""How often an ability works."""

import pytest

from recess.engine.events import Attacked
from recess.testing import colony, turns

POST = "[bee.b]\nflies = false\nstings = false\narmor = 99\n"


def throws(keys, drawing="a b", **level):
    """An x for each of eight turns in which the ant throws."""
    game = colony(drawing, f"{POST}[ant.a]\ncost = 1\narmor = 4\nthrows-leaves = {{ {keys} }}", **level)
    return "".join("x" if Attacked in map(type, game.apply("end")) else "." for _ in range(8))


@pytest.mark.parametrize(
    ("keys", "rhythm"),
    [
        ("", "xxxxxxxx"),
        ("after = 3", "...xxxxx"),
        ("every = 3", "x..x..x."),
        ("uses = 2", "xx......"),
        ("after = 1, every = 2, uses = 3", ".x.x.x.."),
        ("nth = 3", "..x..x.."),
        ("chance = 0", "........"),
        ("below = 50", "........"),
    ],
)
def test_a_rhythm(keys, rhythm):
    assert throws(keys) == rhythm


def test_below_includes_the_percentage_itself():
    assert throws("below = 50", "a:2 b") == "xxxxxxxx"


def test_an_ability_that_costs_food_waits_for_it():
    assert throws("costs = 2", food=5) == "xx......"
    assert throws("costs = 2", "harvester a b") == ".x.x.x.x"


def test_without_a_target_it_stays_ready():
    assert throws("every = 4, uses = 2", "a .", waves="[{ turn = 1, bee = 'b' }]") == "..x...x."


def test_a_try_that_fails_uses_nothing_up():
    assert {throws("chance = 70, uses = 1", seed=seed).count("x") for seed in range(8)} == {1}


def test_it_is_counted_in_actions_and_not_in_turns():
    mod = "[bee.hornet]\nflies.every = 4"
    assert turns(colony(". . . . hornet", mod), 4) == ". . hornet . ."


def test_one_that_does_not_hurry_this_turn_does_not_join_those_who_do():
    mod = "[bee.hornet]\nhurries.actions = 3\n[bee.bee]\nhurries = { actions = 3, below = 50 }"
    assert turns(colony(". . . . hornet+bee+bee:1", mod)) == ". hornet+bee:1 . bee ."


def test_the_state_says_what_is_resting():
    game = colony("a b", f"{POST}[ant.a]\ncost = 1\nthrows-leaves.every = 3\nharvests.uses = 1")
    turns(game)
    assert game.state()["ants"][0]["resting"] == {"throws-leaves": 2, "harvests": None}


@pytest.mark.parametrize(
    ("ability", "before", "after"),
    [
        ("heals.every = 2", "a wall:1", "a wall:3"),
        ("eats = { after = 3, reach = [0, 1] }", "a b", "a b"),
        ("inspires.after = 2", "a thrower b", "a thrower b:95"),
        ("hurries = { actions = 2, uses = 1 }\nthrows-leaves = true", "a b", "a b:95"),
    ],
)
def test_any_ability_is_paced(ability, before, after):
    assert turns(colony(before, f"{POST}[ant.a]\ncost = 1\n{ability}"), 3) == after


@pytest.mark.parametrize(("times", "armor"), [(1, 95), (2, 97)])
def test_an_ability_can_work_so_many_times_a_turn(times, armor):
    mod = f"{POST}resists = {{ percent = 100, per-turn = {times} }}"
    assert turns(colony("thrower thrower thrower b", mod), 2) == f"thrower thrower thrower b:{armor}"
