import esper

from recess.components.common.layers import CLASSMATE
from recess.components.yard.patrol import Beat
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.movement import blocker
from recess.systems.presence import position_of


class Patrolling(System):
    """A teacher whose way is blocked turns round, and so never holds anybody up for long."""

    component = Beat

    def process(self, scene: Scene, cue: Cue) -> None:
        for teacher, beat in scene.holders(cue.layer, Beat):
            if blocker(scene, heading_for(teacher), CLASSMATE) is None:
                beat.index = (beat.index + beat.direction) % len(beat.places)
                cue.steps.append(([teacher], beat.places[beat.index]))
            else:
                beat.direction = -beat.direction


def heading_for(teacher: int) -> int:
    beat = esper.try_component(teacher, Beat)
    return beat.places[(beat.index + beat.direction) % len(beat.places)] if beat else position_of(teacher).place
