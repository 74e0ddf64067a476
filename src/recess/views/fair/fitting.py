"""The week's ants as they are geared just now, and what else would fit them."""

from collections.abc import Callable, Sequence

from recess.content.definitions.insects import Ant
from recess.game import Game, IllegalMove
from recess.state.fair import MemberState

Dress = Callable[[str, Sequence[str]], Ant]
"""A kind of ant, as this week has it in this gear."""


def fit_move(item: str, kind: str) -> str:
    return f"fit {item} {kind}"


def changes_anything(before: Ant, after: Ant) -> bool:
    def what_counts(ant: Ant) -> object:
        return ant.traits, ant.on, ant.tags, ant.recharge, ant.armor

    return what_counts(before) != what_counts(after) or after.cost < before.cost


class Fittings:
    """It holds for one position of the game."""

    def __init__(self, game: Game, members: Sequence[MemberState], slots: int, dress: Dress) -> None:
        self.slots = slots
        self._game = game
        self._dress = dress
        self._legal = set(game.moves())
        self._refusals: dict[str, str] = {}
        self._members = {member["kind"]: member for member in members}
        self.ants = {kind: self.geared(kind) for kind in self._members}

    def geared(self, kind: str, *more_gear: str) -> Ant:
        return self._dress(kind, (*self._members[kind]["gear"], *more_gear))

    def takers(self, item: str) -> list[str]:
        """The kinds of ant that can take a piece of trash as gear."""
        return [kind for kind in self._members if fit_move(item, kind) in self._legal]

    def example_for(self, item: str) -> str | None:
        """The first taker that it changes, or else the first."""
        takers = self.takers(item)
        changed = (kind for kind in takers if changes_anything(self.ants[kind], self.geared(kind, item)))
        return next(changed, takers[0] if takers else None)

    def refusal(self, item: str, kind: str) -> str | None:
        """The rules' own reason why it does not fit, from trying it on a clone."""
        move = fit_move(item, kind)
        if move not in self._legal and move not in self._refusals:
            try:
                self._game.clone().apply(move)
            except IllegalMove as refusal:
                self._refusals[move] = str(refusal)
        return self._refusals.get(move)
