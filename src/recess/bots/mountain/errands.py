"""The finds of an expedition that can be fetched without a guess."""

from collections.abc import Iterator
from typing import NamedTuple

from recess.bots.mountain.last_drop import oil_in
from recess.content.catalog import Content
from recess.engine.tree import way_to
from recess.state.mountain import MountainState
from recess.worlds.mountain.solver import Deductions

_HOARD_WORTH = 2
"""In finds."""


class Errand(NamedTuple):
    way: list[int]
    """The rooms to enter, of which the first is open. Only the last has anything in it."""
    rewards: list[str]
    worth: int
    """In finds."""
    oil: int
    """What it gives back."""
    needs_arrow: bool

    @property
    def cost(self) -> int:
        return len(self.way) - self.oil

    def is_possible_on(self, oil: int) -> bool:
        """The last drop may go only on more oil."""
        return len(self.way) <= oil and self.cost < oil


def errands(state: MountainState, content: Content, known: Deductions) -> Iterator[Errand]:
    """Any that needs an arrow starts with it."""
    rooms = state["rooms"]
    hoard = state["pyramid"]["hoard"] if state["pyramid"] else None
    for room in rooms:
        id = room["id"]
        rewards = list(room["finds"])
        oil = oil_in(content, room)
        if hoard and id in known.lairs and not room["shot"]:
            rewards.append(hoard)
            oil += content.rewards[hoard].oil
        if not rewards:
            continue
        way = [step for step in way_to(known.chart.parents, id) if step not in known.stench]
        if any(step not in known.safe for step in way[1:]) or any(rooms[step]["finds"] for step in way[:-1]):
            continue
        worth = len(rewards)
        if hoard and id in known.lairs:
            worth += _HOARD_WORTH - 1
        yield Errand(way, rewards, worth, oil, needs_arrow=way[0] not in known.safe)
