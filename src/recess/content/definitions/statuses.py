from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator

from recess.components.colony.altered import Lasting
from recess.components.common.component import Component
from recess.components.common.fields import LARGEST, PatchOf, Positive, key, number
from recess.components.common.layers import INSECT
from recess.content.definitions.badges import Badged
from recess.content.definitions.insects import InsectWithTraits
from recess.content.definitions.patches import check_what_it_sets

_FOR_LIFE = ("container", "royal", "trick", "deploys")

StatusPatch = Annotated[
    dict[str, Any],
    PatchOf(INSECT, InsectWithTraits, _FOR_LIFE),
    AfterValidator(partial(check_what_it_sets, InsectWithTraits)),
]


class Status(Badged):
    """A patch that wears off. Of an old and a new one of the same id, the longer stands."""

    turns: Positive | None = key(
        None, "Whole turns; one in which it has begun to act does not count. Left out: for good."
    )
    stacks: Annotated[int, number(1, 100)] = key(1, "Each time it is given, its patch applies once more, up to this.")
    patch: StatusPatch | None = key(
        None,
        "An insect's keys, but not those of its card, `container` or `royal`. Numbers stop at their limits, and a key"
        " that cannot fit its bearer is passed over.",
    )

    def is_for_good(self, turns_left: int) -> bool:
        """The rules count that down too, from a number that no game reaches."""
        return self.turns is None and turns_left > LARGEST // 2

    def components(self) -> list[Component]:
        return [Lasting(self.turns or LARGEST, self.stacks, bool(self.patch))]
