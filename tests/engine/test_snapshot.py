import dataclasses
from pathlib import Path

import tomli

from recess.components import component_types
from recess.testing import colony, turns

RELEASED = tomli.loads(Path(__file__).with_name("saved_names.toml").read_text("utf-8"))


def fields_of(component):
    if dataclasses.is_dataclass(component):
        return {field.name for field in dataclasses.fields(component)}
    return set(component.model_fields)


def test_every_name_in_a_released_save_is_still_known():
    """A renamed class keeps its old name as `saved_as`."""
    types = component_types()
    assert RELEASED.keys() <= types.keys()
    assert [name for name, fields in RELEASED.items() if not fields_of(types[name]).issuperset(fields)] == []


def test_a_retired_component_in_an_old_save_is_passed_over():
    game = colony(". bee", "[bee.bee]\nflies = false")
    snapshot = game._snapshot()
    snapshot["entities"][0]["components"]["Grounded"] = {}
    game._restore(snapshot)
    assert turns(game) == ". bee"
