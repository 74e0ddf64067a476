from recess.components.colony.aim import Aim, Pick, Side
from recess.components.colony.reach import Reach


class Guards(Aim):
    """Takes the hits that enemies deal to those in its reach, with their effects. It cannot take a bite."""

    reach: Reach = (-1, 1)
    pick: Pick = "all"
    side: Side = "friends"

    def describe(self) -> str:
        return f"Takes the hits that are meant for {self.describe_targets()}."
