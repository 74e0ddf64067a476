from typing import Annotated

from recess.components.common.fields import Names, Whole, key, number
from recess.content.definitions.badges import Badged
from recess.text import counted, listed

REWARD = "reward"
RewardId = Annotated[str, Names(REWARD)]
_Few = Annotated[int, number(0, 3)]


class Reward(Badged):
    """What a timetable gives, or what is found in a mountain. Outside a school year only its oil has a use."""

    oil: Whole = key(0, "For the lantern, as soon as it is found.")
    money: Whole = key(0, "Lunch money.")
    hearts: Whole = key(0, "Hearts given back, up to what the week began with.")
    trash: _Few = key(0, "Pieces of trash, drawn from the week's.")
    stickers: _Few = key(0, "Stickers, drawn from the week's.")
    ants: _Few = key(0, "Kinds of ant, drawn from the week's recruits.")
    bees: Annotated[int, number(10, 1000)] = key(100, "On a timetable: tonight's bees, as a percentage of the usual.")

    def contents(self) -> str:
        """In a few words."""
        parts = {
            f"{self.oil} oil": self.oil,
            f"{self.money} lunch money": self.money,
            counted(self.hearts, "heart"): self.hearts,
            f"{counted(self.trash, 'piece')} of trash": self.trash,
            counted(self.stickers, "sticker"): self.stickers,
            counted(self.ants, "new ant"): self.ants,
        }
        return listed([words for words, amount in parts.items() if amount]) or "nothing"
