from dataclasses import dataclass, field
from typing import NamedTuple

from recess.components.common.component import Changing
from recess.components.yard.trash import Bonus, Carried


class Item(NamedTuple):
    kind: str
    value: int
    """Before its bonus."""
    perk: Carried | None = None
    subject: str | None = None
    bonus: Bonus | None = None
    concealed: bool = False


@dataclass(slots=True)
class Pockets(Changing):
    """The trash that a classmate carries."""

    size: int
    """Before what is carried is counted."""
    items: list[Item] = field(default_factory=list)
    """Oldest first, but what is swapped in takes the place of what it replaces."""
