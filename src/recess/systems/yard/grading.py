from collections.abc import Iterable
from fractions import Fraction

import esper

from recess.components.common.layers import CLASSMATE
from recess.components.position import Position
from recess.components.yard.match import Match
from recess.components.yard.pupil import Grade, Seat
from recess.engine.board import NOWHERE
from recess.engine.events import Graded
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.bell import is_late
from recess.systems.yard.people import desk_of
from recess.systems.yard.perks import iq_of, worth_of


class Grading(System):
    """Whoever ends a step or a wait at the teacher's desk hands in their pockets and leaves."""

    component = Seat

    def process(self, scene: Scene, tick: Tick) -> None:
        for classmate, _, position in tick.query(Seat, Position):
            if position.place in desk_of(scene):
                hand_in(scene, classmate, worth_of(classmate))


def hand_in(scene: Scene, classmate: int, worth: int) -> None:
    scene.attach(classmate, Grade(worth, iq_of(classmate), is_late(scene, classmate)))
    scene.move(CLASSMATE, {classmate: NOWHERE})
    scene.events.append(Graded(scene.ids[classmate]))


def grade_of(scene: Scene, classmate: int) -> Grade:
    """Before it is handed in, what it would be now."""
    given = esper.try_component(classmate, Grade)
    return given or Grade(worth_of(classmate), iq_of(classmate), is_late(scene, classmate))


def grades_of(scene: Scene, classmate: int) -> list[Grade]:
    """For each leg, this one too."""
    seat = esper.component_for_entity(classmate, Seat).number
    earlier = [leg[seat] for leg in scene.resources[Match].earlier]
    return [*earlier, grade_of(scene, classmate)]


def points(grade: Grade) -> Fraction:
    in_full = Fraction(grade.worth, grade.iq)
    return in_full / 2 if grade.late else in_full


def total_of(scene: Scene, classmate: int) -> Fraction:
    return sum(map(points, grades_of(scene, classmate)), Fraction())


def is_graded(classmate: int) -> bool:
    return esper.has_component(classmate, Grade)


def all_graded(classmates: Iterable[int]) -> bool:
    return all(is_graded(classmate) for classmate in classmates)


def leaders(scene: Scene, classmates: list[int]) -> list[int]:
    totals = [total_of(scene, classmate) for classmate in classmates]
    best = max(totals)
    return [classmate for classmate, total in zip(classmates, totals, strict=True) if total == best]
