"""The mountain's rules, in the order in which they apply."""

from recess.engine.rules import Rules
from recess.systems.mountain.sensing import Sensing
from recess.systems.movement import Movement
from recess.systems.tree_traversal import TreeTraversal

RULES = Rules(
    # The systems. They run each time that the hunter enters a room.
    Movement,
    TreeTraversal,
    Sensing,
)
