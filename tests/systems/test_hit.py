"""Each stage of a hit, with and without the rule that takes part in it."""

import pytest

from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.exploding import Exploding
from recess.systems.colony.hit.modifiers import CappedDamage, FadingDamage, InspiredDamage, QueenTakesNoDamage
from recess.systems.colony.immunity import Immunity
from recess.systems.colony.inspiration import InspiringByExample
from recess.systems.colony.splitting import Splitting
from recess.testing import colony, turns, without

MOD = """
[ant.lobber]
like = "thrower"
throws-leaves = { damage = 5, fade = 1 }
[bee.bully]
stings = { pick = "weakest" }
[bee.cloaked]
immune = { to = ["leaves"] }
[bee.blaster]
stings = false
flies = false
throws-leaves = true
"""


@pytest.mark.parametrize(
    ("rule", "before", "after", "otherwise"),
    [
        (BodyguardProtection, "bodyguard+harvester+bully", "bodyguard:1+harvester+bully", "bodyguard+bully"),
        (Immunity, "thrower . cloaked", "thrower cloaked .", "thrower cloaked:2 ."),
        (FadingDamage, "lobber . bee:9", "lobber bee:6 .", "lobber bee:4 ."),
        (CappedDamage, "lobber+boss:9", "boss:6", "boss:4"),
        (InspiredDamage, "queen thrower . bee:9", "queen thrower bee:6 .", "queen thrower bee:7 ."),
        (InspiringByExample, "queen thrower . bee:9", "queen thrower bee:6 .", "queen thrower bee:7 ."),
        (QueenTakesNoDamage, "queen blaster:9", "queen blaster:8", ". blaster:8"),
        (Exploding, "fire+bee", ".", "bee"),
        (Splitting, "thrower . swarm:1", "thrower mite+mite+mite .", "thrower . ."),
    ],
)
def test_a_rule_makes_its_difference(rule, before, after, otherwise):
    game = colony(before, MOD)
    assert turns(without(game, rule)) == otherwise
    assert turns(game) == after


@pytest.mark.parametrize(
    ("attack", "before", "after"),
    [
        ("strikes = { pick = 'all' }", "hitter+shy+shy+shy", "hitter+shy:2+shy:2+shy"),
        ("strikes = { pick = 'all' }", "hitter+shy+shy+still", "hitter+shy:2+shy:2+still:2"),
        ("strikes = { pick = 'first', jumps = { count = 3 } }", "hitter+shy shy shy", "hitter+shy:2 shy:2 shy"),
        ("strikes = { pick = 'first', splash = { reach = [0, 2] } }", "hitter+shy shy shy", "hitter+shy:2 shy:2 shy"),
    ],
)
def test_one_who_dodges_is_missed_by_an_attack_that_has_hit_enough_others(attack, before, after):
    mod = f"[ant.hitter]\ncost = 1\n{attack}\n[bee.still]\narmor = 3\nflies = false\nstings = false"
    mod += "\n[bee.shy]\nlike = 'still'\ndodges = { after = 2 }"
    assert turns(colony(before, mod)) == after


def test_damage_fades_before_it_is_inspired_and_is_capped_last():
    mod = MOD + "[ant.cheerer]\ncost = 1\ninspires = true\n[bee.tough]\ncaps-damage = { at = 7 }"
    assert turns(colony("cheerer lobber . bee:9", mod)) == "cheerer lobber bee ."
    assert turns(colony("cheerer lobber+tough:9", mod)) == "cheerer tough:2"


def test_one_who_splits_off_in_its_own_side_s_turn_has_its_extra_actions_whoever_else_is_about():
    mod = "[bee.swarm]\nsplits = { into = 'hornet', count = 1 }"
    assert turns(colony(". . fire+swarm:1 / . . hornet", mod)) == ". hornet . / hornet . ."
    assert turns(colony(". . fire+swarm:1", mod)) == ". hornet ."


def test_the_first_status_of_a_game_holds_for_the_extra_action_that_follows_it():
    mod = "[ant.fire]\nexplodes = { damage = 0, stun = 1 }\n[bee.hornet]\nimmune = false"
    assert turns(colony(". fire+hornet", mod)) == ". hornet"
