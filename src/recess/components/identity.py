from dataclasses import dataclass

from recess.engine.component import Component


@dataclass(frozen=True, slots=True)
class Identity(Component):
    """esper renumbers entities in a clone; this id stays, and is the one that `state()` and events use."""

    id: int
    kind: str
