"""Undo cannot take back what has been seen."""

from recess.engine.events import Event, Tried
from recess.state import as_yard
from recess.worlds.world import World


def play_and_watch(phase: str, stage: World, move: str) -> tuple[list[Event], bool]:
    """The move's events, and whether it showed something that was hidden or ended a turn of the night."""
    before = _unknown(phase, stage)
    events = stage.apply(move)
    luck_fell = any(isinstance(event, Tried) for event in events)
    return events, phase == "mountain" or luck_fell or _unknown(phase, stage) != before


def _unknown(phase: str, stage: World) -> object:
    """Something that changes whenever a secret is shown."""
    if phase != "recess":
        return stage.turn
    yard = as_yard(stage.state())
    heaps = [trash["id"] for trash in yard["litter"] if trash["kind"] is None]
    return heaps, yard["minefield"]
