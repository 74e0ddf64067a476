"""Whatever can be written is put in words, made from its keys."""

import pytest

from recess.testing import load_mod

SENTENCES = [
    (
        "strikes = { tunnels = [0, 1], only = 'wasp' }",
        "Strikes every enemy (wasp only) level with it in tunnels 0 to 1 steps down: 1 damage.",
    ),
    (
        "throws-leaves = { every = 2, tags = 'hot' }",
        "Throws at the nearest enemy 0 to 3 places ahead: 1 damage, counts as hot (once in 2 turns).",
    ),
    ("on.x = { when = 'turn', target = 'self', after = 2, becomes = 'wall' }", "After 2 turns, it becomes a Wall."),
    ("on.x = { when = 'turn', target = 'self', every = 3, heal = 1 }", "Every 3 turns, it gets back 1 armor."),
    (
        "on.x = { when = 'hurt', target = 'other', damage = 'same' }",
        "When it is hurt, it deals as much damage to the attacker.",
    ),
    (
        "on.x = { when = 'dies', target = 'self', heal = 2, uses = 1 }",
        "When it dies, it rises again: it gets back 2 armor (once only).",
    ),
    ("on.x = { when = 'kills', target = 'places', spawns = 'wall' }", "When it kills, it brings a Wall in its place."),
    (
        "on.x = { when = 'arrives', food = 1 }",
        "When it arrives, it brings 1 food per target: every enemy in its place.",
    ),
    ("tags = 'bosses'", "Is one of the bosses."),
    (
        "on.x = { when = 'hurt', by = 'stings', target = 'self', cures = ['slow', 'stun', 'fright'], readies = true }",
        "When it is hurt, by stings, it is cured of slow, stun and fright and is ready again at once.",
    ),
    (
        "strikes = { side = 'friends', itself = true, pick = 'most-hurt', damage = 0, cures = 'all' }",
        "Strikes the most hurt friend (itself too) in its place: cures every status.",
    ),
    (
        "on.x = { when = 'kills', each-one = true, nth = 3, per-turn = 1, target = 'self', food = 1 }",
        "When it kills, for each one, it brings 1 food (once a turn, every 3rd time).",
    ),
    (
        "strikes = { damage-percent = 200, nth = 12 }",
        "Strikes every enemy in its place: 1 damage, all damage at 200% (every 12th time).",
    ),
    ("resists = { percent = 50, chance = 20 }", "Takes 50% less damage from a hit (20% of the time)."),
    ("deploys = { on = 'water', most = 2 }", "Deploys only on water, at most 2 at once."),
    (
        "strikes.for-each = { of = 'friends', reach = [-1, 1], damage = 1 }",
        "Strikes every enemy in its place: 1 damage, +1 damage for each friend within 1 place.",
    ),
    ("harvests.needs = { of = 'enemies', most = 0 }", "Harvests 1 food a turn (with no enemy on the board)."),
    ("strikes = { with-armor = [1, 1] }", "Strikes every enemy (with 1 armor left) in its place: 1 damage."),
    ("recharge = 3", "Its card recharges in 3 turns."),
]


@pytest.mark.parametrize(("keys", "sentence"), SENTENCES, ids=[keys[:40] for keys, _ in SENTENCES])
def test_an_ability_in_words(keys, sentence):
    assert load_mod(f"[ant.a]\ncost = 1\n{keys}").ants["a"].abilities() == [sentence]
