"""A word of warning before a person hands in nothing. The rules allow it."""

from collections.abc import Iterable, Sequence

from recess.bots.warnings import WarnOnce
from recess.bots.yard import cell_after
from recess.state.yard import YardState, player_in


class EmptyProjectGuard:
    """It warns each player once in a leg."""

    def __init__(self) -> None:
        self._warning = WarnOnce("Your pockets are empty! Do that again to hand in nothing.")

    def warning_for_walk(self, state: YardState, goals: Iterable[Sequence[int] | None]) -> str | None:
        player = player_in(state)
        hands_in = any(goal and list(goal) in state["desk"] for goal in goals)
        could_pocket = player["capacity"] and any(not trash.get("eaten") for trash in state["litter"])
        if not hands_in or player["pockets"] or not could_pocket:
            return None
        return self._warning.of((state["leg"]["number"], state["seat"]))

    def warning_for_move(self, state: YardState, move: str, legal: Sequence[str]) -> str | None:
        return self.warning_for_walk(state, [cell_after(state, move)]) if move in legal else None
