"""A key of `Effects` without a rule would do nothing, and one without a phrase would be missing from the Almanac."""

from recess.components.colony.effects import PHRASES, Effects
from recess.systems.colony.hit.stages import Effect, VictimEffect
from recess.worlds.colony.rules import RULES

EFFECT_RULES = [rule for rule in RULES.in_order if isinstance(rule, Effect)]


def using(key):
    return Effects.model_construct(**{"damage": 0, key: object()})


def test_every_effect_has_a_rule_and_they_apply_in_the_order_of_the_keys():
    effects = [key for key in Effects.model_fields if key != "for_each" and using(key).effects]
    assert [rule.key for rule in EFFECT_RULES] == effects


def test_every_key_has_a_phrase_but_those_that_qualify_a_spawn():
    assert Effects.model_fields.keys() - PHRASES.keys() == {"count", "spawn_armor"}


def test_the_effects_that_need_a_living_target_are_those_on_the_victim():
    for rule in EFFECT_RULES:
        assert using(rule.key).is_for_the_living == isinstance(rule, VictimEffect), rule.key
