"""The week's ants as they are geared just now, and what else would fit them."""

from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import Ant
from recess.content.gear import Outfitter
from recess.game import Game, IllegalMove
from recess.state.fair import FairState


def fit_move(item: str, kind: str) -> str:
    return f"fit {item} {kind}"


def changes_anything(before: Ant, after: Ant) -> bool:
    def what_counts(ant: Ant) -> object:
        return ant.traits, ant.on, ant.tags, ant.recharge, ant.armor

    return what_counts(before) != what_counts(after) or after.cost < before.cost


class Fittings:
    """It holds for one position of the game."""

    def __init__(self, game: Game, state: FairState, level: Fair, outfitter: Outfitter) -> None:
        self._game = game
        self._level = level
        self._outfitter = outfitter
        self._legal = set(game.moves())
        self._refusals: dict[str, str] = {}
        self._members = {member["kind"]: member for member in state["ants"]}
        self.ants = {kind: self.geared(kind) for kind in self._members}

    def geared(self, kind: str, *more_gear: str) -> Ant:
        member = self._members[kind]
        return self._outfitter.ant(kind, self._level.depth(member["depth"]), (*member["gear"], *more_gear))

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
