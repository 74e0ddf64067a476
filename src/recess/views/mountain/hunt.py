"""A mountain's state, with what every frame would otherwise work out again."""

from typing import NamedTuple

from recess.state.mountain import MountainState, RoomState


class ParScore(NamedTuple):
    entered: int
    par: int
    met: bool


class HuntPosition:
    def __init__(self, state: MountainState) -> None:
        self.state = state
        self.rooms = state["rooms"]
        self.here = self.rooms[state["hunter"]["room"]]
        self.is_pyramid = state["pyramid"] is not None
        self.is_over = state["outcome"] is not None
        self.expedition = state["expedition"]
        self.ending = self.expedition["ending"] if self.expedition else None
        path = set(state["path"])
        self.way_back = {room["id"] for room in self.rooms if room["name"] in path}
        self.open_rooms = [] if self.is_over else [room for room in self.rooms if room["status"] == "open"]
        self.onward = [room for room in self.open_rooms if room["parent"] == self.here["id"]]
        """The open rooms just below the hunter."""


def name_of(room: RoomState) -> str:
    """In a drawn tree, a dark room's name is a secret."""
    return room["name"] or ""


def move_into(room: RoomState) -> str:
    return f"enter {name_of(room)}"


def shot_into(room: RoomState) -> str:
    return f"shoot {name_of(room)}"


def par_of(state: MountainState) -> ParScore:
    """Every pyramid but an expedition has this as its challenge."""
    challenge = state["challenge"]
    assert challenge is not None
    entered, par = challenge["counts"]["rooms"]
    return ParScore(entered, par, met=challenge["excess"] == 0)
