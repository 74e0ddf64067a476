"""The player's marks on a mountain's rooms. They are notes of a session, the same in the window and the terminal."""

from recess.game import Game

FLAG = "flag"
"""For a Wumpus."""
TICK = "tick"
"""For a safe room."""


def subject(mountain: Game, room: int) -> str:
    """With the seed, because a week has several mountains."""
    return f"room {room} of {mountain.seed}"
