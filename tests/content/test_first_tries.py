import pytest
import tomli

from recess.content.definitions import KINDS
from recess.content.first_tries import advice_for
from recess.content.shapes import Shape, shape_of
from recess.paths import RESOURCES
from recess.testing import load_mod

GROUPS = tomli.loads((RESOURCES / "first-tries.toml").read_text("utf-8"))["key"]
NUMBER = Shape("number")


@pytest.mark.parametrize(
    ("toml", "meant"),
    [
        ("[ant.wall]\nhealth = 3", '"armor"'),
        ("[bee.wasp]\nHP = 3", '"armor"'),
        ("[ant.wall]\nprice = 3", '"cost"'),
        ("[trash.glue]\ncost = 3", '"value"'),
        ("[ant.wall]\ndamage = 3", '"throws-leaves.damage", "strikes.damage" or "stings.damage"'),
        ("[ant.wall]\nrange = 3", '"throws-leaves.reach", "strikes.reach"'),
        ("[ant.hungry]\ndigest = 3", '"eats.digest"'),
        ("[ant.wall]\nstrikes.range = 3", '"reach"'),
        ("[bee.wasp]\nspeed = 3", '"flies" or "hurries"'),
        ("[trash.glue]\ngear = { hit_points = 3 }", '"armor"'),
        ("[trash.glue]\ngear.strikes.dmg = 3", '"damage"'),
        ("[colony.test]\nwaves = [{ turn = 1, hp = 3 }]", '"armor"'),
        ("[colony.test]\nlanes = 3", '"tunnels"'),
        ("[ant.wall]\ncost = { plus = 3 }", '"add"'),
        ("[mod]\ndepends = []", '"requires"'),
        ("[bee.wasp]\nflies.speed = 2", '"every"'),
        ("[bee.wasp]\nstings.spawns = 'last-dead'", '"fallen"'),
        ("[zombie.a]", '"bee"'),
    ],
)
def test_a_word_that_people_try_first_is_answered_with_ours(write, errors, toml, meant):
    (line,) = errors(write(toml))
    assert f"; did you mean {meant}" in line


@pytest.mark.parametrize(
    ("word", "key"),
    [("cooldown", "every"), ("aoe", "splash"), ("lanes", "tunnels"), ("poison", "gives"), ("knockback", "pushes")],
)
def test_a_key_is_offered_only_where_it_exists(word, key):
    attack = Shape("table", keys={key: NUMBER})
    assert advice_for("key", word, attack.keys) == f'did you mean "{key}"?'
    assert advice_for("key", word, {"cost": NUMBER, "strikes": attack}) == f'did you mean "strikes.{key}"?'
    assert advice_for("key", word, {"cost": NUMBER, "strikes": Shape("table", keys={"damage": NUMBER})}) is None


def test_an_example_comes_only_with_its_key():
    assert advice_for("key", "On_Death", ["explodes"]) == 'did you mean "explodes"?'
    assert 'For example: on.boom = { when = "dies"' in advice_for("key", "on-death", ["on", "explodes"])


def test_every_example_that_an_ant_can_be_shown_loads():
    keys = shape_of(KINDS["ant"]).keys
    shown = [group["example"] for group in GROUPS if "example" in group and group["meant"][0] in keys]
    content = load_mod(
        "".join(f"[ant.a{number}]\ncost = 1\n{example}\n" for number, example in enumerate(shown)), "[bee.a]"
    )
    assert content.warnings == ()


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ("needs.of = 'streak'", 'of cannot be "streak" here, only in for-each'),
        ("cures = true", "cures must be a word in quotes, or a list of them, not true. Statuses that the target loses"),
        ("gives = 'all'", 'unknown status "all"'),
    ],
)
def test_a_word_in_the_wrong_place_is_told_where_it_belongs(write, errors, keys, advice):
    (line,) = errors(write(f"[ant.wall]\nstrikes.{keys}"))
    assert advice in line
