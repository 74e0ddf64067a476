"""The mountain's animations. The animator puts them on the timeline, and the painters read them from it."""

from recess.views.kit.timeline import Track

CLIMB = Track[None]()
LIGHT = Track[None]()
"""The hunter's lamp fills the room."""
CLUE = Track[None]()
"""By its place among the room's clues."""
