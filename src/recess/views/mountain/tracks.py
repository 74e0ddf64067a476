"""The mountain's animations. The animator puts them on the timeline, and the painters read them from it."""

from recess.views.kit.timeline import Track

CLIMB = Track[None]()
LIGHT = Track[None]()
"""The hunter's lamp fills the room."""
CLUE = Track[None]()
"""By its place among the room's clues."""
FREE_LIGHT = Track[None]()
"""By room. It is lit for free."""
ARROW = Track[None]()
"""By the room that it flies to."""
BAGGED = Track[list[str]]()
"""By room, with the ids of the finds that rise out of it."""
