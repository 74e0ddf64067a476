"""What the window, the terminal and the hints all say of an expedition."""

from collections import Counter
from collections.abc import Sequence

from recess.content.catalog import Content
from recess.state.mountain import ExpeditionState, RoomState
from recess.text import counted, listed

_SHOTS = {"hit": "Dead Wumpus", "miss": "Arrow that missed"}


def find_in_words(content: Content, id: str) -> str:
    reward = content.rewards[id]
    return f"{reward.name} ({reward.contents()})"


def sights_in(content: Content, room: RoomState) -> list[str]:
    """What an arrow has left in a room, and its finds."""
    finds = [find_in_words(content, id) for id in room.get("finds", ())]
    shot = room.get("shot")
    return [_SHOTS[shot], *finds] if shot else finds


def tally_of(content: Content, rewards: Sequence[str]) -> dict[str, str]:
    """By id, the name of each kind, with its number if there are several."""
    names = {}
    for id, count in Counter(rewards).items():
        name = content.rewards[id].name
        names[id] = name if count == 1 else f"{name} x{count}"
    return names


def bag_in_words(content: Content, expedition: ExpeditionState) -> str:
    names = list(tally_of(content, expedition["bag"]).values())
    return f"In the bag: {listed(names)}." if names else "The bag is empty."


def stakes_in_words(expedition: ExpeditionState) -> str:
    """What a lost hunt costs."""
    hearts = expedition["rescue"]
    return f"the bag and {counted(hearts, 'heart')}" if hearts else "the bag"
