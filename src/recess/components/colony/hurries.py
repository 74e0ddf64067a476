from typing import Annotated

from recess.components.colony.pacing import Ability
from recess.components.common.fields import key, number


class Hurries(Ability):
    """Acts more than once a turn. Its extra actions come after the rest of its side has acted, and are one use."""

    actions: Annotated[int, number(1, 10)] = key(2, "Actions in a turn.")

    def describe(self) -> str:
        return f"Acts {self.actions} times a turn."
