"""The sorts of thing on a board. Each stands in its own layer of the scene. Most are also a kind of definition."""

ANT = "ant"
BEE = "bee"

CLASSMATE = "classmate"
TEACHER = "teacher"
TRASH = "trash"
MINE = "mine"

HUNTER = "hunter"
LURKER = "lurker"
"""What stays hidden until its room is entered."""
