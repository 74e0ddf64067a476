"""The animation of a move."""

from collections.abc import Sequence

from recess.engine.events import Bagged, Event, Lit, Moved, Shot
from recess.state.mountain import RoomState
from recess.views.kit.timeline import Timeline
from recess.views.mountain import tracks
from recess.views.mountain.clues import CLUES, signs_in

_ARROW_SECONDS = 0.35
_LIGHTING_SECONDS = 0.6
"""From the first room that is lit for free to the last, at most."""


def animate(timeline: Timeline, events: Sequence[Event], here: RoomState, *, is_last: bool) -> None:
    for event in events:
        match event:
            case Moved():
                _animate_entering(timeline, here, is_last=is_last)
            case Lit(rooms):
                animate_lighting(timeline, rooms)
            case Shot(room, hit):
                timeline.add(tracks.ARROW, room, 0, _ARROW_SECONDS)
                timeline.sound("throw")
                timeline.sound("hit" if hit else "mark", _ARROW_SECONDS)
    if finds := [event.kind for event in events if isinstance(event, Bagged)]:
        timeline.add(tracks.BAGGED, here["id"], 0, 0.9, finds)
        timeline.sound("pickup", 0.3)


def animate_lighting(timeline: Timeline, rooms: Sequence[int]) -> None:
    for index, room in enumerate(rooms):
        timeline.add(tracks.FREE_LIGHT, room, 0.5 + index * min(0.15, _LIGHTING_SECONDS / len(rooms)), 0.35)


def _animate_entering(timeline: Timeline, room: RoomState, *, is_last: bool) -> None:
    timeline.add(tracks.CLIMB, 0, 0, 0.3)
    timeline.add(tracks.LIGHT, 0, 0.25, 0.6 if is_last else 0.2)
    timeline.sound("enter")
    signs = signs_in(room)
    shown = CLUES if room.get("echo") else signs  # In a pyramid, a count of 0 is shown too.
    for index in range(len(shown)):
        timeline.add(tracks.CLUE, index, _clue_delay(index), 0.2)
    for index, sign in enumerate(signs):
        timeline.sound(sign.sound, _clue_delay(index))


def _clue_delay(index: int) -> float:
    return 0.45 + 0.12 * index
