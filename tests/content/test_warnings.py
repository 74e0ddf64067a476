"""What loads, and can never come into play."""

import pytest

from recess.content.gear import Outfitter
from recess.testing import load_mod

ANT = "[ant.a]\ncost = 1\n"
TRICK = ANT + "trick = true\n"
ITEM = "[trash.a]\nvalue = 1\n"

IDLE = [
    (ITEM + "gear.armor = { add = -99 }", "3: trash.a: gear fits no ant."),
    (ITEM + "gear.armor = 2\nfits = 'resists'", "3: trash.a: gear fits no ant, because none has resists"),
    (ITEM + "gear.watersafe = true\nfits = 'royal'", "3: trash.a: gear changes no ant that it fits"),
    (ITEM + "carried = { speed = { times = 2 } }", "3: trash.a: speed has no earlier value, so times makes it 0"),
    (ITEM + "gear.on.x = { when = 'turn' }", "3: trash.a: on.x does nothing"),
    ("[bee.a]\nstings.reach = [1, 2]", "2: bee.a: it stings only while an ant blocks it, and cannot hit that ant"),
    ("[bee.a]\nflies.except = 'wall'", "2: bee.a: flies has no effect: except lists"),
    (ANT + "strikes.only = 'wsap'", '3: ant.a: no insect has this tag: unknown tag "wsap"; did you mean "wasp"?'),
    (ANT + "immune.to = 'stnu'", 'no attack or status has this tag: unknown tag "stnu"; did you mean "stun"?'),
    (ANT + "resists = { damage = 1, only = 'wasp' }", "3: ant.a: no attack has this tag"),
    (ANT + "strikes.chance = 0", "3: ant.a: strikes has no effect: its chance or its below is 0"),
    (ANT + "on.x = { when = 'arrives', after = 2, damage = 1 }", "3: ant.a: on.x never runs: it is not ready"),
    (ANT + "on.x = { when = 'turn', target = 'other', damage = 1 }", "there is no other"),
    (ANT + "on.x = { when = 'turn', damage = 'same' }", 'on.x has no hit to take the "same" from'),
    (ANT + "on.x = { when = 'turn', target = 'places', damage = 1 }", "on.x is aimed at places"),
    (ANT + "on.x = { when = 'dies', target = 'self', damage = 1 }", "on.x is aimed at itself, and it is dead"),
    (ANT + "on.x = { when = 'hurt', target = 'other', reach = [0, 2], damage = 1 }", "on.x does not use its reach"),
    (ANT + "on.x = { when = 'turn', count = 2, damage = 1 }", "on.x spawns nothing, so count has no effect"),
    (ANT + "on.x = { when = 'turn', by = 'stings', damage = 1 }", "there is no attack for by to test"),
    (ANT + "on.x = { when = 'hurt', by = 'stinks', damage = 1 }", "no attack has this tag"),
    (ANT + "on.x = { when = 'turn', each-one = true, damage = 1 }", "on.x does not use each-one"),
    (ANT + "strikes.itself = true", 'itself in strikes has no effect without side = "friends"'),
    (ANT + "guards.itself = true", "itself in guards has no effect: that works only on others"),
    (ANT + "on.x = { when = 'turn', heal = 1 }", "on.x helps its enemies"),
    (ANT + "on.x = { when = 'turn', food = 1 }", "on.x runs only with an enemy in its own place"),
    (ANT + "on.x = { when = 'blocked', damage = 1 }", "on.x never runs: only a bee is blocked"),
    (ANT + "on.x = { when = 'hurt', target = 'opponent', damage = 1 }", "only one whom it watches fight has an"),
    (ANT + "on.x = { when = 'resists', damage = 1 }", "unless a status or gear gives it resists"),
    ("[bee.a]\non.x = { when = 'removed', damage = 1 }", "only an ant is removed"),
    (ANT + "strikes.for-each.of = 'food'", "3: ant.a: for-each in strikes adds nothing"),
    (ANT + "strikes.needs = { of = 'food', least = 3, most = 2 }", "strikes never works"),
    (ANT + "strikes.needs = { of = 'food', reach = [0, 1] }", "strikes counts food, which has no reach"),
    (ITEM + "on.x = { when = 'hurt', damage = 1 }", "3: trash.a: on.x never runs: that happens only to an insect"),
    (ITEM + "gear.cost = '+1'", '3: trash.a: "+1" sets cost to that; to add to it, write { add = 1 }'),
    ("[bee.a]\nflies = false\nstings.reach = [-1, -1]", "3: bee.a: a bee stings only while an ant blocks its own"),
    (ANT + "strikes.needs = { of = 'stacks', only = 'wall' }", "3: ant.a: no status has this tag"),
    (ANT + "strikes.only = 'stings'", '"stings" is a tag of attacks, and this tests an insect'),
    (TRICK, "3: ant.a: this trick does nothing"),
    (TRICK + "on.x = { when = 'turn', damage = 1 }", "on.x never runs: a trick only arrives"),
    (TRICK + "on.x = { when = 'arrives', target = 'self', heal = 1 }", "on.x is aimed at the trick itself"),
    (TRICK + "on.x = { when = 'arrives', damage = 1 }\nstrikes = true", "a trick never stands on the board"),
    ("[status.a]\npatch.on.x = { when = 'turn', damage = 1 }", "2: status.a: on.x hits the enemies in its bearer's"),
    ("[status.a]\npatch.on.x = { when = 'arrives', damage = 1 }", "its bearer has arrived already"),
    ("[status.a]\npatch.on.x.damage.add = 1", "2: status.a: this part of its patch fits no insect"),
    ("[ground.a]\nletter = '~'", '2: ground.a: the letter "~" is also that of ground.water'),
    ("[colony.a]\nwaves = [{ turn = 5 }]\ndawn = 5", "3: colony.a: dawn comes before any bee can act"),
]


@pytest.mark.parametrize(("toml", "fault"), IDLE, ids=[fault[-40:] for _, fault in IDLE])
def test_it_is_one_warning_with_its_line(toml, fault):
    (warning,) = load_mod(toml).warnings
    assert fault in str(warning).replace("warning: ", "")


@pytest.mark.parametrize(
    "toml",
    [
        "[bee.a]\nstings.damage = 0\non.steal = { when = 'attacks', target = 'self', food = 1 }",
        ANT + "on.x = { when = 'turn', side = 'enemies', cures = 'slow' }",
    ],
    ids=["an attack that only sets off a reaction", "helping enemies on purpose"],
)
def test_what_is_odd_but_meant_passes(toml):
    assert load_mod(toml).warnings == ()


def test_a_tag_that_another_mod_gives_is_known():
    assert load_mod("[bee.a]\ntags = 'metal'", ANT + "strikes.only = 'metal'").warnings == ()


def test_gear_joins_what_an_ant_already_carries():
    content = load_mod(ANT + "look.carries = ['glue']")
    assert Outfitter(content).ant("a", None, ["tire-iron"]).portrait.carries == ("glue", "tire-iron")


def test_a_status_may_adjust_a_reaction_that_only_gear_brings():
    gear = ITEM + "gear.on.x = { when = 'hurt', target = 'other', stun = 1, chance = 25 }"
    assert load_mod(gear, "[status.a]\npatch.on.x.chance = 50").warnings == ()
