"""What a yard hands on, in either kind of week."""

import math

from recess.engine.events import Event, Found, Graded
from recess.state import as_yard
from recess.state.yard import YardState
from recess.worlds.world import World


def own_grade(yard: YardState) -> float:
    """Over all legs, and so far."""
    return yard["classmates"][0]["total"]


def food_for(grade: float, food_per_grade: int) -> int:
    return math.floor(grade * food_per_grade + 0.5)


def kept_after(kept: tuple[str, ...], yard: World, events: list[Event]) -> tuple[str, ...]:
    """What the player hands in, in any leg, and the wrapper of what they eat: its gear could not be had otherwise."""
    news = [event for event in events if isinstance(event, Found | Graded)]
    if not news:
        return kept
    player = as_yard(yard.state())["classmates"][0]
    for event in news:
        if event.who != player["id"]:
            continue
        if isinstance(event, Graded):
            kept = (*(item["kind"] for item in player["pockets"]), *kept)
        elif event.fate == "eaten":
            kept = (*kept, event.kind)
    return kept
