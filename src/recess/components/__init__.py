"""Data only. A `Trait` is a setting from TOML; a `Changing` component is state that systems update.

The six at the top are the ones to read first. The rest are in a folder for their world.
"""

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
    """The traits that a kind of definition can have. One that is only a base for others is none."""
    traits = []
    for trait in component_types().values():
        if not issubclass(trait, Trait) or kind not in trait.kinds:
            continue
        if trait.describe is not Trait.describe:
            traits.append(trait)
        elif not trait.__subclasses__():
            raise TypeError(f"{trait.__name__} needs a describe method, for the Almanac.")
    return sorted(traits, key=lambda trait: trait.toml_key())
