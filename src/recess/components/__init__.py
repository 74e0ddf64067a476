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
    """The traits that a kind of definition can have. A base class, which cannot describe itself, is none."""
    traits = (each for each in component_types().values() if issubclass(each, Trait))
    return [trait for trait in traits if kind in trait.kinds and trait.describe is not Trait.describe]
