"""What the engine asks of a component."""

from typing import ClassVar, Self


class Component:
    """Data on an entity. Plain components never change, so clones of a game share them."""

    __slots__ = ()

    saved_as: ClassVar[str] = ""
    """The name that saves know a renamed class by."""

    @classmethod
    def saved_name(cls) -> str:
        return cls.saved_as or cls.__name__

    def twin(self) -> Self:
        return self


class Changing(Component):
    """A slotted dataclass that systems update in place. Its lists and dicts hold only immutable values."""

    __slots__: tuple[str, ...] = ()

    def twin(self) -> Self:
        values = map(self.__getattribute__, self.__slots__)
        return type(self)(*[value.copy() if type(value) in (list, dict) else value for value in values])
