"""The effects that are tables: how a hit spreads beyond its target, and how it moves one."""

from typing import Annotated, Literal

from recess.components.colony.reach import HERE, Reach, Spread, describe_area
from recess.components.common.fields import Signed, Table, Whole, key, number
from recess.text import counted


class Splash(Table):
    """A lesser hit, with the same effects, on the others around each target. Nobody is hit twice."""

    damage: Whole = key(1, "Armor that it takes.")
    reach: Reach = key(HERE, "As in an aim, but counted from the target.")
    tunnels: Spread = key(HERE, "Likewise.")

    def describe(self) -> str:
        around = f"on others {describe_area(self.reach, self.tunnels)}"
        return f"{self.damage} {around}" if self.damage else around


class Jumps(Table):
    """The hit goes on to the nearest target whom it has not hit yet, and from there to the next."""

    count: Annotated[int, number(1, 100)] = key(1, "How many more it can hit.")
    reach: Reach = key((-1, 1), "As in an aim, but counted from the last one hit.")
    tunnels: Spread = key((-1, 1), "Likewise.")
    fade: Whole = key(0, "Damage lost with each jump, down to 1.")

    def describe(self) -> str:
        fading = f", {self.fade} less each time" if self.fade else ""
        return f"{counted(self.count, 'time')} to another {describe_area(self.reach, self.tunnels)}{fading}"


class Push(Table):
    """It stops at the end of a tunnel, and turns round at the outermost tunnel. An ant needs room."""

    places: Signed = key(0, "Toward the hive; negative is toward the queen.")
    tunnels: Signed = key(0, "To a higher tunnel; negative is to a lower one.")
    toward: Literal["random", "fewest-ants", "most-ants", "fewest-bees", "most-bees"] | None = key(
        None, "Chooses among the tunnels at most `tunnels` away, or all. One who moves itself stays if its own is best."
    )

    def describe_way(self) -> str:
        ways = []
        if self.places:
            ways.append(f"{counted(abs(self.places), 'place')} toward the {'hive' if self.places > 0 else 'queen'}")
        if self.toward:
            which = "a random tunnel" if self.toward == "random" else f"the tunnel with {self.toward.replace('-', ' ')}"
            ways.append(f"to {which} within {abs(self.tunnels)}" if self.tunnels else f"to {which}")
        elif self.tunnels:
            ways.append(f"{counted(abs(self.tunnels), 'tunnel')} aside")
        return " and ".join(ways) or "nowhere"
