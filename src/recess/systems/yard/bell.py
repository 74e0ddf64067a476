"""The bell, and who is late for it."""

import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.match import Bell
from recess.components.yard.mine import Survey
from recess.components.yard.pupil import STEP, Grades, Pace, Seat
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.presence import position_of
from recess.systems.yard.perks import speed_of


class Queueing(System):
    """A wait behind somebody who is in the shortest way to the teacher is excused, so blocking a door gains nothing."""

    component = Seat

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps if Bell in scene else ():
            if place == position_of(classmate).place and _is_queueing(scene, place):
                excused, id = scene[Bell].excused, scene.ids[classmate]
                excused[id] = excused.get(id, 0) + 1


def _is_queueing(scene: Scene, place: int) -> bool:
    people, exits = {*scene.layers[CLASSMATE].places, *scene.layers[TEACHER].places}, scene.board.exits[place].values()
    if people.isdisjoint(exits):
        return False
    untrodden = set(scene[Survey].suspect).difference(scene[Survey].clues) if Survey in scene else ()
    steps = scene.board.distances(scene.holders(TEACHER, Grades)[0][1].desk, untrodden)
    return place in steps and all(near in people for near in exits if steps.get(near) == steps[place] - 1)


def is_late(scene: Scene, classmate: int) -> bool:
    return Bell in scene and _rounds_left(scene, classmate) <= 0


def steps_left(scene: Scene, classmate: int) -> int | None:
    """How many more steps can still end in time; None without a bell."""
    if Bell not in scene:
        return None
    rounds, energy = _rounds_left(scene, classmate), esper.component_for_entity(classmate, Pace).energy
    return max(0, energy + speed_of(classmate) * (rounds - 1)) // STEP if rounds > 0 else 0


def _rounds_left(scene: Scene, classmate: int) -> int:
    bell = scene[Bell]
    excused = -(-bell.excused.get(scene.ids[classmate], 0) * STEP // speed_of(classmate))
    return bell.rings + excused - scene.clock.turn
