from dataclasses import dataclass, field
from typing import NamedTuple

from recess.components.trash import Carried
from recess.engine.component import Changing


class Item(NamedTuple):
    kind: str
    value: int
    perk: Carried | None = None


@dataclass(slots=True)
class Pockets(Changing):
    size: int
    """Before what is carried is counted."""
    items: list[Item] = field(default_factory=list)
    """Oldest first."""
