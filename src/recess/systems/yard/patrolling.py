import esper

from recess.components.common.layers import CLASSMATE
from recess.components.yard.patrol import Patrol
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.people import blocker


class Patrolling(System):
    """A teacher whose way is blocked turns round, and so never holds anybody up for long."""

    component = Patrol

    def process(self, scene: Scene, tick: Tick) -> None:
        for teacher, patrol in tick.query(Patrol):
            if blocker(scene, heading_for(teacher), CLASSMATE) is None:
                patrol.index = _next_index(patrol)
                tick.steps[teacher] = patrol.places[patrol.index]
            else:
                patrol.direction = -patrol.direction


def heading_for(teacher: int) -> int:
    patrol = esper.try_component(teacher, Patrol)
    if patrol is None:
        return position_of(teacher).place
    return patrol.places[_next_index(patrol)]


def _next_index(patrol: Patrol) -> int:
    return (patrol.index + patrol.direction) % len(patrol.places)
