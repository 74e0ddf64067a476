from fractions import Fraction

import esper

from recess.components.pupil import Grade, Grades
from recess.components.trait import CLASSMATE, TEACHER
from recess.engine.board import NOWHERE
from recess.engine.events import Graded
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.movement import relocate
from recess.systems.perks import iq_of, worth_of


class Grading(System):
    """Whoever ends a step or a wait at the teacher's desk hands in their pockets and leaves."""

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps:
            if any(place in grades.desk for _, grades in scene.holders(TEACHER, Grades)):
                hand_in(scene, classmate, worth_of(classmate))


def hand_in(scene: Scene, classmate: int, worth: int) -> None:
    scene.attach(classmate, CLASSMATE, Grade(worth, iq_of(classmate)))
    relocate(scene, CLASSMATE, [([classmate], NOWHERE)])
    scene.events.append(Graded(scene.ids[classmate]))


def grade_of(classmate: int) -> Fraction | None:
    grade = esper.try_component(classmate, Grade)
    return Fraction(grade.worth, grade.iq) if grade else None


def projected_grade(classmate: int) -> Fraction:
    return Fraction(worth_of(classmate), iq_of(classmate))


def winners(classmates: list[int]) -> list[int]:
    """Those with the highest grade, once everybody has one."""
    grades = [grade for classmate in classmates if (grade := grade_of(classmate)) is not None]
    if len(grades) < len(classmates):
        return []
    best = max(grades)
    return [classmate for classmate, grade in zip(classmates, grades, strict=True) if grade == best]
