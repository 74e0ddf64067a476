from fractions import Fraction

import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.match import Match
from recess.components.yard.pupil import Grade, Grades, Seat
from recess.engine.board import NOWHERE
from recess.engine.events import Graded
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.movement import relocate
from recess.systems.yard.bell import is_late
from recess.systems.yard.perks import iq_of, worth_of


class Grading(System):
    """Whoever ends a step or a wait at the teacher's desk hands in their pockets and leaves."""

    component = Seat

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps:
            if any(place in grades.desk for _, grades in scene.holders(TEACHER, Grades)):
                hand_in(scene, classmate, worth_of(classmate))


def hand_in(scene: Scene, classmate: int, worth: int) -> None:
    scene.attach(classmate, CLASSMATE, Grade(worth, iq_of(classmate), is_late(scene, classmate)))
    relocate(scene, CLASSMATE, [([classmate], NOWHERE)])
    scene.events.append(Graded(scene.ids[classmate]))


def grade_of(scene: Scene, classmate: int) -> Grade:
    """Before it is handed in, what it would be now."""
    given = esper.try_component(classmate, Grade)
    return given or Grade(worth_of(classmate), iq_of(classmate), is_late(scene, classmate))


def grades_of(scene: Scene, classmate: int) -> list[Grade]:
    """For each leg, this one too."""
    seat = esper.component_for_entity(classmate, Seat).number
    return [*(leg[seat] for leg in scene[Match].earlier), grade_of(scene, classmate)]


def points(grade: Grade) -> Fraction:
    return Fraction(grade.worth, grade.iq * (2 if grade.late else 1))


def total_of(scene: Scene, classmate: int) -> Fraction:
    return sum(map(points, grades_of(scene, classmate)), Fraction())


def all_graded(classmates: list[int]) -> bool:
    return all(esper.has_component(classmate, Grade) for classmate in classmates)


def leaders(scene: Scene, classmates: list[int]) -> list[int]:
    totals = [total_of(scene, classmate) for classmate in classmates]
    best = max(totals)
    return [classmate for classmate, total in zip(classmates, totals, strict=True) if total == best]
