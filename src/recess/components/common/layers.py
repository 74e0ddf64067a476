"""The sorts of thing on a board. Each stands in its own layer of the scene. Most are also a kind of definition."""

ANT = "ant"
BEE = "bee"
GROUND = "ground"
STATUS = "status"
"""It is never on the board by itself."""
INSECT = "insect"
"""For an id that may be an ant's or a bee's."""

CLASSMATE = "classmate"
TEACHER = "teacher"
TRASH = "trash"
MINE = "mine"

HUNTER = "hunter"
LURKER = "lurker"
"""What stays hidden until its room is entered."""
