"""Data only. A `Trait` is a setting from TOML; a `Changing` component is state that systems update."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from recess.components.common.component import Component
from recess.components.common.trait import Trait


@cache
def component_types() -> Mapping[str, type[Component]]:
    """Every component of this package by the name that it is saved under, so that a new file needs no registering."""
    found = {}
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, Component) and value.__module__ == module.name:
                found[value.saved_name()] = value
    return found


def traits_of(kind: str) -> list[type[Trait]]:
    """The traits that a kind of definition can have. A base class, which cannot describe itself, is none."""
    traits = [each for each in component_types().values() if issubclass(each, Trait)]
    usable = [trait for trait in traits if kind in trait.kinds and trait.describe is not Trait.describe]
    return sorted(usable, key=lambda trait: trait.toml_key())
