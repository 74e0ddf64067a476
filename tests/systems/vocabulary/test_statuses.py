"""Statuses are patches that wear off."""

import pytest

from recess.testing import colony, picture, play, turns

CAST = """
[bee.b]
flies = false
stings = false
armor = 20

[ant.spell]
cost = 0
trick = true
on.cast = { when = "arrives", side = "both", gives = "s" }

[ant.cure]
cost = 0
trick = true
on.cast = { when = "arrives", side = "both", cures = "s" }
"""


def under(status, drawing, place=0, more=""):
    return play(colony(drawing, f"{CAST}[status.s]\n{status}\n{more}"), f"deploy spell 0 {place}")


ACHE = "patch.on.ache = { when = 'turn', target = 'self', damage = 1 }"


def test_it_lasts_for_its_turns_and_the_state_counts_them():
    game = under(f"turns = 3\n{ACHE}", "b")
    assert [play(game, "end").state()["bees"][0]["statuses"] for _ in range(3)] == [{"s": 2}, {"s": 1}, {}]
    assert turns(game, 2) == "b:17"


def test_without_turns_it_is_for_good_until_it_is_cured():
    game = under(ACHE, "b")
    assert turns(game, 9) == "b:11"
    assert turns(play(game, "deploy cure 0 0"), 3) == "b:11"


def test_giving_it_again_renews_it_and_adds_nothing():
    game = under(f"turns = 2\n{ACHE}", "b")
    assert turns(play(game, "end", "deploy spell 0 0"), 9) == "b:17"


def test_stacks_apply_the_patch_again_up_to_their_number():
    game = under("stacks = 2\npatch.attacks.damage = { add = 2 }", "thrower b")
    assert turns(play(game, "deploy spell 0 0", "deploy spell 0 0")) == "thrower b:15"


def test_armor_comes_and_goes_with_it_and_its_end_kills_nobody():
    game = under("turns = 3\npatch.armor = { add = 4 }", "harvester+bee")
    assert picture(game) == "harvester:5+bee:7"
    assert turns(game, 2) == "harvester:3+bee:7"
    assert turns(game) == "harvester+bee"


def test_a_shield_for_one_turn_lasts_until_the_bees_have_stung():
    game = under("turns = 1\npatch.resists.percent = 100", "wall+bee")
    assert [turns(game), turns(game)] == ["wall+bee", "wall:3+bee"]


@pytest.mark.parametrize(
    ("patch", "before", "after"),
    [
        ("attacks.damage = { add = -9 }", "thrower b", "thrower b"),
        ("attacks.reach = { add = 1 }", "thrower . . . b", "thrower . . . b:19"),
        ("attacks.tunnels = { add = 1 }", "thrower . / . b", "thrower . / . b:19"),
        ("attacks = false", "thrower b", "thrower b"),
        ("throws-leaves = true", "wall b", "wall b:19"),
        ("flies.every = 2", "thrower b", "thrower b:19"),
        ("watersafe = false", "~scuba b", "~ b"),
    ],
)
def test_a_patch_does_as_much_as_fits_its_bearer(patch, before, after):
    assert turns(under(f"patch.{patch}", before)) == after


def test_an_ant_drowns_when_the_status_that_let_it_swim_ends():
    flood = "[ant.flood]\ncost = 0\ntrick = true\non.x = { when = 'arrives', target = 'places', ground = 'water' }"
    game = play(under("turns = 2\npatch.watersafe = true", "wall", more=flood), "deploy flood 0 0")
    assert [turns(game), turns(game)] == ["~wall", "~"]


def test_it_is_a_tag_and_one_can_be_immune_to_it():
    more = "[ant.thrower]\nthrows-leaves = { only = 's', pick = 'all' }\n[bee.c]\nlike = 'b'\nimmune.to = 's'"
    assert turns(under("turns = 1", "thrower b+c b", 1, more)) == "thrower b:19+c b"


def test_a_status_stays_when_its_bearer_becomes_another():
    more = "[ant.a]\ncost = 1\non.x = { when = 'turn', target = 'self', becomes = 'thrower' }"
    assert turns(under("patch.attacks.damage = 5", "a b", more=more), 2) == "thrower b:15"


def test_gear_and_a_status_add_up():
    mod = f"{CAST}[status.s]\npatch.attacks.damage.times = 2\n[trash.t]\nvalue = 1\ngear.attacks.damage.add = 1"
    assert turns(play(colony("thrower b", mod, gear={"thrower": ["t"]}), "deploy spell 0 0")) == "thrower b:16"


def test_a_mod_can_add_a_patch_to_being_slowed():
    mod = f"{CAST}[status.s]\n[status.slow]\npatch.resists.damage = -1"
    assert turns(colony("slow thrower b", mod)) == "slow thrower b:18"


def test_an_ability_that_a_status_brings_starts_afresh_each_time():
    game = under("turns = 1\npatch.resists = { percent = 100, uses = 1 }", "thrower thrower b", 2)
    assert turns(game) == "thrower thrower b:19"
    assert turns(play(game, "deploy spell 0 2")) == "thrower thrower b:18"
