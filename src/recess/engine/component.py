"""What the engine asks of a component."""

from typing import Self


class Component:
    """Data on an entity. Plain components never change, so clones of a game share them."""

    __slots__ = ()

    def twin(self) -> Self:
        return self


class Changing(Component):
    """A slotted dataclass that systems update in place. Its lists and dicts hold only immutable values.

    Those that every insect has spell out `twin`, which is several times faster.
    """

    __slots__: tuple[str, ...] = ()

    def twin(self) -> Self:
        values = map(self.__getattribute__, self.__slots__)
        return type(self)(*[value.copy() if type(value) in (list, dict) else value for value in values])
