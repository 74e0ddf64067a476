from dataclasses import dataclass
from typing import Annotated

from recess.components.common.component import Component
from recess.components.common.fields import Subject, key, number
from recess.components.common.layers import TEACHER
from recess.components.common.trait import Skill


class Favours(Skill):
    """Picks a subject of the day. Trash of that `subject` is worth more."""

    kinds = (TEACHER,)

    subjects: tuple[Subject, ...] = key((), "Those to draw from. Left out: every subject in the level's pool.")
    factor: Annotated[int, number(2, 10)] = key(2, "What its value is multiplied by.")

    def describe(self) -> str:
        return f"Trash of the subject of the day is worth {self.factor} times as much."


@dataclass(frozen=True, slots=True)
class FavouredSubject(Component):
    """The subject of the day."""

    saved_as = "Lesson"

    subject: str
    factor: int


@dataclass(frozen=True, slots=True)
class Topic(Component):
    """The subject that an item belongs to."""

    subject: str
