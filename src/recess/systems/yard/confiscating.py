from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.confiscates import Confiscates
from recess.components.yard.trash import Concealed
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.common.statuses import count_down, give_status, has_status
from recess.systems.yard.patrolling import heading_for
from recess.systems.yard.pocketing import lose_best
from recess.systems.yard.speech import remark

CONFISCATED = "confiscated"
_PAPERWORK = "paperwork"


class Confiscating(System):
    component = Confiscates
    also_carries_out = (Concealed,)

    def process(self, scene: Scene, tick: Tick) -> None:
        for teacher, confiscates in tick.query(Confiscates):
            caught = [classmate for place in sorted(watched(scene)) for classmate in scene.at(CLASSMATE, place)]
            count_down(teacher, _PAPERWORK)
            losses = [lose_best(scene, classmate, CONFISCATED, spare_concealed=True) for classmate in caught]
            if taken := next(filter(None, losses), None):
                give_status(scene, teacher, _PAPERWORK, confiscates.rest)
                remark(scene, teacher, taken)


def watched(scene: Scene) -> set[int]:
    """The places in which a classmate would be caught at the end of this round."""
    places: set[int] = set()
    for teacher, confiscates in scene.query(TEACHER, Confiscates):
        if not has_status(teacher, _PAPERWORK):
            places = {heading_for(teacher)}
            for _ in range(confiscates.reach):
                places |= {near for place in places for near in scene.board.exits[place].values()}
    return places
