"""The player's marks on a mountain's rooms. They are notes of a session, the same in the window and the terminal."""

FLAG, TICK = "flag", "tick"
"""For a Wumpus, and for a safe room."""


def subject(room: int) -> str:
    return f"room {room}"
