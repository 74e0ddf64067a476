import re
from functools import cache, cached_property
from typing import ClassVar

from recess.components.common.component import Component
from recess.components.common.fields import Table
from recess.components.common.layers import ANT, BEE


class Trait(Table, Component):
    """A component that TOML switches on. `ThrowsLeaves` is the key `throws-leaves`, and its docstring the manual."""

    kinds: ClassVar[tuple[str, ...]] = (ANT, BEE)
    """Who can have it. On any other kind the key is an error."""
    innate: ClassVar[tuple[str, ...]] = ()
    """Who has it unless it is set to false."""
    lacking: ClassVar[str] = ""
    """What to tell players about one who usually has it and does not."""

    @classmethod
    @cache
    def toml_key(cls) -> str:
        return re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    @cached_property
    def name(self) -> str:
        return self.toml_key()

    def describe(self) -> str:
        """One sentence for players."""
        raise NotImplementedError

    def sentence(self) -> str:
        """The same, with whatever a base class has to add."""
        return self.describe()


class Skill(Trait):
    """A trait that does something, where the others say what a thing is. Impostors lose these."""
