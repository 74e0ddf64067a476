from typing import Annotated

from recess.components.common.fields import key, number
from recess.components.common.trait import Trait


class Hurries(Trait):
    """Acts more than once a turn. Its extra actions come after the rest of its side has acted."""

    actions: Annotated[int, number(1, 10)] = key(2, "Actions in a turn.")

    def describe(self) -> str:
        return f"Acts {self.actions} times a turn."
