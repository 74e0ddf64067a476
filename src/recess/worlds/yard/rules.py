"""The yard's rules, in the order in which they apply."""

from recess.engine.rules import Rules
from recess.systems.movement import Movement
from recess.systems.trash_pickup import TrashPickup
from recess.systems.yard.bell import Queueing
from recess.systems.yard.confiscating import Confiscating
from recess.systems.yard.favouring import Favouring
from recess.systems.yard.grading import Grading
from recess.systems.yard.minesweeping import Minesweeping
from recess.systems.yard.patrolling import Patrolling

RULES = Rules(
    # Once everybody stands at their start, and before the trash is laid.
    Favouring,
    # The systems. They run for each step of each classmate, and for the teacher at the end of a round.
    Confiscating,
    Patrolling,
    Queueing,
    Movement,
    Minesweeping,
    TrashPickup,
    Grading,
)
