"""The one move of an expedition that a player has to make twice."""

from recess.content.catalog import Content
from recess.content.words.expeditions import stakes_in_words
from recess.state.mountain import MountainState, RoomState


def oil_in(content: Content, room: RoomState) -> int:
    return sum(content.rewards[id].oil for id in room["finds"])


class LastDropGuard:
    def __init__(self) -> None:
        self._warned_of: RoomState | None = None

    def warning(self, state: MountainState, content: Content, room: RoomState) -> str | None:
        """For an attempt to enter a room. None lets it through, as when the attempt before it was at the same room."""
        expedition = state["expedition"]
        if expedition is None:
            return None
        is_gamble = expedition["oil"] == 1 and room["status"] == "open" and not oil_in(content, room)
        if not is_gamble or room == self._warned_of:
            self._warned_of = None
            return None
        self._warned_of = room
        return f"Last drop! Miss the scales and you lose {stakes_in_words(expedition)}. Pick it again to go in."
