"""A colony's state, arranged for the orders that read it."""

from typing import NamedTuple

from recess.state.colony import ColonyState

Cell = tuple[int, int]
"""A tunnel and a place."""


class Crowd(NamedTuple):
    """The bees of one place."""

    place: int
    tunnel: int
    armor: int


class Outlook:
    def __init__(self, state: ColonyState) -> None:
        self.state = state
        self.turn = state["turn"]
        self.hearts = state.get("hearts", 0)
        self.tunnels = len(state["map"])
        self.length = len(state["map"][0])
        self.ants: dict[Cell, tuple[str, ...]] = {}
        """The kinds in each place that has any, outermost first."""
        for ant in state["ants"]:
            cell = (ant["tunnel"], ant["place"])
            self.ants[cell] = (*self.ants.get(cell, ()), ant["kind"])
        armor: dict[tuple[int, int], int] = {}
        for bee in state["bees"]:
            where = (bee["place"], bee["tunnel"])
            armor[where] = armor.get(where, 0) + bee["armor"]
        self.crowds = [Crowd(*where, armor[where]) for where in sorted(armor)]
        """Nearest to the queen first."""
        self.rearguard = {crowd.tunnel: crowd.place for crowd in self.crowds}
        """For each tunnel that has bees, the place of the last of them."""

    def threats(self, notice: int) -> dict[int, int]:
        """The armor in each tunnel, with that which enters within so many turns. The most pressing comes first."""
        threats: dict[int, int] = {}
        for crowd in self.crowds:
            threats[crowd.tunnel] = threats.get(crowd.tunnel, 0) + crowd.armor
        for wave in self.state["waves"]:
            if wave["turn"] >= self.turn + notice:
                break
            threats[wave["tunnel"]] = threats.get(wave["tunnel"], 0) + wave["armor"] * wave["count"]
        return threats

    def armor_left(self) -> int:
        """On the board and in the hive."""
        in_the_hive = sum(wave["armor"] * wave["count"] for wave in self.state["waves"])
        return in_the_hive + sum(crowd.armor for crowd in self.crowds)
