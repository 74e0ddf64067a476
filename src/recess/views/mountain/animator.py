"""The animation of entering a room."""

from recess.state.mountain import RoomState
from recess.views.kit.timeline import Timeline
from recess.views.mountain import tracks
from recess.views.mountain.clues import CLUES, signs_in


def animate_entering(timeline: Timeline, room: RoomState, *, is_last: bool) -> None:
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
