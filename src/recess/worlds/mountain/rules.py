"""The mountain's rules, in the order in which they apply."""

from recess.engine.rules import Rules
from recess.systems.mountain.bagging import Bagging, DroppingTheBag
from recess.systems.mountain.lighting import Lighting
from recess.systems.mountain.oil import BurningOil, RunningDry
from recess.systems.mountain.sensing import Sensing
from recess.systems.movement import Movement
from recess.systems.tree_traversal import TreeTraversal

RULES = Rules(
    # The systems. They run each time that the hunter enters a room.
    Movement,
    BurningOil,
    TreeTraversal,
    Bagging,
    RunningDry,
    DroppingTheBag,
    Sensing,
    Lighting,
)
