"""What a scene holds, apart from esper: the form in which it is cloned, pickled and saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from recess.components.common.component import Changing, Component
from recess.state.common import Outcome

C = TypeVar("C", bound=Changing)


@dataclass(slots=True)
class Clock(Changing):
    turn: int = 0
    outcome: Outcome | None = None
    ids_given: int = 0


class Contents(NamedTuple):
    clock: Clock
    resources: Sequence[Component]
    entities: Mapping[int, Sequence[Component]]
    """By id, layer by layer and in acting order."""

    def copied(self) -> "Contents":
        entities = {id: _copies(components) for id, components in self.entities.items()}
        return Contents(_copy(self.clock), _copies(self.resources), entities)


def _copies(components: Sequence[Component]) -> Sequence[Component]:
    return [_copy(each) if isinstance(each, Changing) else each for each in components]


def _copy(component: C) -> C:
    values = []
    for name in component.__slots__:
        value = getattr(component, name)
        values.append(value.copy() if type(value) in (list, dict) else value)
    return type(component)(*values)
