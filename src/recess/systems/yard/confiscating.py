import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.common.statuses import Statuses
from recess.components.yard.confiscates import Confiscates
from recess.engine.scene import Scene
from recess.engine.system import Ability
from recess.systems.colony.statuses import afflict, spend
from recess.systems.yard.patrolling import heading_for
from recess.systems.yard.pocketing import lose_best
from recess.systems.yard.speech import remark

_PAPERWORK = "paperwork"


class Confiscating(Ability[Confiscates]):
    component = Confiscates

    def act(self, scene: Scene, teacher: int, confiscates: Confiscates) -> None:
        caught = [classmate for place in sorted(watched(scene)) for classmate in scene.at(CLASSMATE, place)]
        spend(teacher, _PAPERWORK)
        if sum(lose_best(scene, classmate, "confiscated") for classmate in caught):
            afflict(scene, teacher, {_PAPERWORK: confiscates.rest})
            remark(scene, teacher)


def watched(scene: Scene) -> set[int]:
    """The places in which a classmate would be caught at the end of this round."""
    places: set[int] = set()
    for teacher, confiscates in scene.holders(TEACHER, Confiscates):
        statuses = esper.try_component(teacher, Statuses)
        if not (statuses and statuses.left.get(_PAPERWORK)):
            places = {heading_for(teacher)}
            for _ in range(confiscates.reach):
                places |= {near for place in places for near in scene.board.exits[place].values()}
    return places
