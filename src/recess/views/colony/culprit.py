"""Who is to blame for a colony that has fallen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.engine.events import Breached, Event, HeartsChanged
from recess.state.colony import ColonyState
from recess.views.colony.actors import Actor


class Culprit(NamedTuple):
    actor: Actor | None
    """None for the ground, and for one who was gone before this position was opened."""
    took_a_heart: bool


def culprit_among(actors: Mapping[int, Actor], state: ColonyState, events: Sequence[Event]) -> Culprit | None:
    """Whoever took the last heart or else reached the queen, if either has happened."""
    if not state["breached"]:
        return None
    takers = [event.who for event in events if isinstance(event, HeartsChanged) and event.hearts < 0]
    if takers and not state.get("hearts"):
        return Culprit(actors.get(takers[-1]), took_a_heart=True)
    thrones = [(ant["tunnel"], ant["place"]) for ant in state["ants"] if "crowned" in ant["marks"]]
    intruders = [bee["id"] for bee in state["bees"] if bee["place"] < 0 or (bee["tunnel"], bee["place"]) in thrones]
    intruders += [event.who for event in events if isinstance(event, Breached)]
    if intruders:
        return Culprit(actors.get(intruders[0]), took_a_heart=False)
    return Culprit(None, took_a_heart=not state.get("hearts"))
