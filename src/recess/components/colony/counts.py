"""The one way to make an ability depend on how things stand: a count, from a fixed list of things to count."""

from typing import Literal

from recess.components.colony.reach import EVERYWHERE, HERE, Reach, Spread, describe_area
from recess.components.colony.tags import Tags, in_words
from recess.components.common.fields import LARGEST, Positive, Signed, Table, Whole, key
from recess.text import listed

OfTheColony = Literal[
    "friends", "enemies", "kin", "ground", "fallen-friends", "fallen-enemies", "fallen-kin", "food", "turns", "trash"
]
OfTheOwner = Literal[OfTheColony, "armor", "lost-armor", "stacks", "actions"]
OfAHit = Literal[OfTheOwner, "target-armor", "target-lost-armor", "target-stacks", "distance", "streak"]

ON_THE_BOARD = ("friends", "enemies", "kin", "ground")
"""What is counted within an area."""

_NOUNS = {
    "friends": ("friend", "friends"),
    "enemies": ("enemy", "enemies"),
    "kin": ("other of its kind", "others of its kind"),
    "ground": ("patch of ground", "patches of ground"),
    "fallen-friends": ("friend who has died", "friends who have died"),
    "fallen-enemies": ("enemy who has died", "enemies who have died"),
    "fallen-kin": ("one of its kind who has died", "of its kind who have died"),
    "food": ("food in store", "food in store"),
    "turns": ("turn gone by", "turns gone by"),
    "trash": ("piece of trash owned", "pieces of trash owned"),
    "armor": ("armor that it has", "armor left"),
    "lost-armor": ("armor that it has lost", "armor lost"),
    "stacks": ("stack of its statuses", "stacks of its statuses"),
    "actions": ("earlier action of its own", "earlier actions of its own"),
    "target-armor": ("armor of the target's", "armor of the target's"),
    "target-lost-armor": ("armor that the target has lost", "armor that the target has lost"),
    "target-stacks": ("stack of the target's statuses", "stacks of the target's statuses"),
    "distance": ("place of distance", "places of distance"),
    "streak": ("earlier hit in a row on that target", "earlier hits in a row on that target"),
}


class Count(Table):
    of: OfAHit = key(
        ...,
        "`kin` are the others of its own kind, `ground` the places that are not plain, `turns` those of the game,"
        " `trash` what the colony owns, and"
        " `actions` its own earlier ones. `streak` is this ability's earlier hits in a row on the same target.",
    )
    only: Tags = key((), "Counts only the insects with one of these tags, or else the things with these ids.")
    except_: Tags = key((), "Counts none of these.")

    @property
    def spans(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Its reach and its tunnels."""
        return EVERYWHERE, EVERYWHERE

    def describe_counted(self, count: int) -> str:
        one, many = _NOUNS[self.of]
        words = [one if count == 1 else many]
        if self.only and self.of.endswith("stacks"):
            words = [words[0].replace("its statuses", in_words(self.only)).replace("statuses", in_words(self.only))]
        elif self.only:
            words.append(f"({in_words(self.only)} only)")
        if self.except_:
            words.append(f"(not {in_words(self.except_)})")
        if self.of in ON_THE_BOARD:
            words.append(describe_area(*self.spans))
        return " ".join(words)


class CountAround(Count):
    reach: Reach | None = key(None, "Where it counts, as in an aim. Left out, it is the whole length.")
    tunnels: Spread | None = key(None, "Left out, it is its own beside a `reach`, and otherwise all.")

    @property
    def spans(self) -> tuple[tuple[int, int], tuple[int, int]]:
        return self.reach or EVERYWHERE, self.tunnels or (HERE if self.reach else EVERYWHERE)


class Needs(CountAround):
    """A count that must be within limits. With neither limit, it must be 1 or more."""

    of: OfTheOwner
    least: Whole | None = key(None, "The lowest count that will do.")
    most: Whole | None = key(None, "The highest. With 0, there must be none.")

    @property
    def limits(self) -> tuple[int, int]:
        if self.most is None:
            return 1 if self.least is None else self.least, LARGEST**2
        return self.least or 0, self.most

    def describe(self) -> str:
        least, most = self.limits
        if self.most is None:
            return f"with at least {least} {self.describe_counted(least)}"
        if most == 0:
            return f"with no {self.describe_counted(1)}"
        span = f"{least} to {most}" if 0 < least < most else f"{'exactly' if least else 'at most'} {most}"
        return f"with {span} {self.describe_counted(most)}"


class Tallying(Count):
    by: Positive = key(1, "It takes so many to count as one.")
    most: Positive | None = key(None, "It counts no further than this.")

    def times(self, count: int) -> int:
        return min(count // self.by, self.most or LARGEST)

    def describe_each(self) -> str:
        each = "each" if self.by == 1 else f"every {self.by}"
        times = "once" if self.most == 1 else f"{self.most} times"
        most = f", at most {times}" if self.most else ""
        return f"for {each} {self.describe_counted(self.by)}{most}"


class ForEach(Tallying, CountAround):
    """Adds to an attack or a reaction for each of something. Negative amounts take away, down to 0."""

    damage: Signed = key(0, "Added to `damage`.")
    heal: Signed = key(0, "Added to `heal`.")
    food: Signed = key(0, "Added to `food`.")
    count: Signed = key(0, "Added to the `count` of `spawns`.")

    def describe(self) -> str:
        amounts = {"damage": self.damage, "armor restored": self.heal, "food": self.food, "spawned": self.count}
        added = listed([f"{amount:+} {what}" for what, amount in amounts.items() if amount])
        return f"{added or 'nothing'} {self.describe_each()}"


class Discount(Tallying):
    """1 less for each of something on the whole board, down to a cost of 1."""

    of: OfTheColony
