from dataclasses import replace
from importlib.util import find_spec
from pkgutil import resolve_name

import pytest

from recess.engine.rules import Rules
from recess.state import as_colony, as_yard
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.leaf_throwing import LeafThrowing
from recess.testing import colony
from recess.worlds.registry import WORLDS


@pytest.mark.parametrize("world", WORLDS)
def test_a_world_has_every_part(world):
    """A view is only looked for, since loading one needs a display."""
    parts = WORLDS[world]
    assert resolve_name(parts.bots) and resolve_name(parts.text)
    assert find_spec(parts.view.partition(":")[0])


@pytest.mark.parametrize(("rule", "ability"), [(LeafThrowing, "ThrowsLeaves"), (BodyguardProtection, "Container")])
def test_an_ability_that_no_rule_carries_out_is_an_error(rule, ability):
    others = [type(each) for each in WORLDS["colony"].rules.in_order if type(each) is not rule]
    with pytest.raises(TypeError, match=f"{ability} is an ability of the ant that no rule carries out"):
        replace(WORLDS["colony"], rules=Rules(*others))


def test_a_state_is_narrowed_only_to_its_own_world():
    state = colony(".").state()
    assert as_colony(state) is state
    with pytest.raises(TypeError, match="not the state of a yard"):
        as_yard(state)
