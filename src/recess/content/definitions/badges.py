"""What is shown by a small sign, and never stands on a board by itself."""

from functools import cached_property
from typing import Annotated

from recess.components.common.fields import Written, key
from recess.content.definitions.base import Definition
from recess.content.definitions.look import StatusLook, color_from


class Badged(Definition):
    look: Annotated[StatusLook, Written("look")] | None = key(None, "Its sign. Without one it still shows.")

    @cached_property
    def portrait(self) -> StatusLook:
        look = self.look or StatusLook()
        return look if look.body or look.color else look.model_copy(update={"color": color_from(self.name)})
