"""The bell, and who is late for it."""

import math

import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.position import Position
from recess.components.yard.match import Bell
from recess.components.yard.mine import Minefield
from recess.components.yard.pupil import STEP, Pace, Seat
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.people import desk_of
from recess.systems.yard.perks import speed_of


class Queueing(System):
    """A wait behind somebody who is in the shortest way to the teacher is excused, so blocking a door gains nothing."""

    def process(self, scene: Scene, tick: Tick) -> None:
        bell = scene.resources.get(Bell)
        if bell is None:
            return
        for classmate, _, position in tick.query(Seat, Position):
            waits = tick.steps.get(classmate) == position.place
            if waits and _is_in_a_queue(scene, position.place):
                id = scene.ids[classmate]
                bell.excused[id] = bell.excused.get(id, 0) + 1


def is_late(scene: Scene, classmate: int) -> bool:
    bell = scene.resources.get(Bell)
    return bell is not None and _rounds_left(scene, bell, classmate) <= 0


def steps_left(scene: Scene, classmate: int) -> int | None:
    """How many more steps can still end in time; None without a bell."""
    bell = scene.resources.get(Bell)
    if bell is None:
        return None
    rounds = _rounds_left(scene, bell, classmate)
    if rounds <= 0:
        return 0
    energy = esper.component_for_entity(classmate, Pace).energy + speed_of(classmate) * (rounds - 1)
    return max(0, energy) // STEP


def _rounds_left(scene: Scene, bell: Bell, classmate: int) -> int:
    excused_steps = bell.excused.get(scene.ids[classmate], 0)
    excused_rounds = math.ceil(excused_steps * STEP / speed_of(classmate))
    return bell.rings + excused_rounds - scene.clock.turn


def _is_in_a_queue(scene: Scene, place: int) -> bool:
    people = scene.occupied(CLASSMATE) | scene.occupied(TEACHER)
    neighbours = scene.board.exits[place].values()
    if people.isdisjoint(neighbours):
        return False
    steps = scene.board.distances(desk_of(scene), avoid=_untrodden(scene))
    if place not in steps:
        return False
    onward = [near for near in neighbours if steps.get(near) == steps[place] - 1]
    return all(near in people for near in onward)


def _untrodden(scene: Scene) -> set[int]:
    minefield = scene.resources.get(Minefield)
    if minefield is None:
        return set()
    return set(minefield.suspect).difference(minefield.clues)
