from typing import Annotated, Any

from recess.components.common.fields import Written, key
from recess.content.definitions.base import Definition
from recess.content.definitions.look import Look

ONCE_FIXED: dict[str, dict[str, Any]] = {id: {} for id in ("biology", "chemistry", "engineering", "computing", "lunch")}
"""The subjects of the saves that have no `subject` tables, because the list was not yet content."""


class SchoolSubject(Definition):
    """What trash belongs to, and what a teacher favours."""

    look: Annotated[Look, Written("look")] | None = key(
        None, "Marks its trash on a day when it is favoured. Left out, a chalkboard does."
    )

    @classmethod
    def name_from(cls, id: str) -> str:
        return id.replace("-", " ")

    @property
    def portrait(self) -> Look | None:
        if self.look is None or self.look.body:
            return self.look
        return self.look.model_copy(update={"body": "book"})
