"""What the engine asks of a component."""

from typing import ClassVar


class Component:
    """Data on an entity. Plain components never change, so clones of a game share them."""

    __slots__ = ()

    saved_as: ClassVar[str] = ""
    """The name that saves know a renamed class by."""

    @classmethod
    def saved_name(cls) -> str:
        return cls.saved_as or cls.__name__


class Changing(Component):
    """A slotted dataclass that systems update in place. Its lists and dicts hold only immutable values."""

    __slots__: tuple[str, ...] = ()
