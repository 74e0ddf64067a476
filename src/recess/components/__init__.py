"""Data only. A `Trait` is a setting from TOML; a `Changing` component is state that systems update."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from recess.components.trait import Trait
from recess.engine.component import Component


@cache
def component_types() -> Mapping[str, type[Component]]:
    """Every component of this package by class name, so that a new file needs no registering."""
    modules = [importlib.import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__)]
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Component) and value.__module__ == module.__name__
    }


def traits_of(kind: str) -> list[type[Trait]]:
    """The traits that a kind of definition can have."""
    return [each for each in component_types().values() if issubclass(each, Trait) and kind in each.kinds]
