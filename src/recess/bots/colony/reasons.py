"""Why a move is advised: its trial is played again without it, and what then goes worse is named."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from recess.bots.colony.moves import cards_in
from recess.bots.colony.practice import Practice
from recess.bots.colony.trials import Trial
from recess.content.problems import TooMuchWork
from recess.engine.events import Breached
from recess.game import Game, IllegalMove
from recess.state import as_colony
from recess.state.colony import ColonyState, InsectState
from recess.text import counted, ordinal
from recess.worlds.colony.orders import END

_MOST_EXPLAINED = 8
_TUNNEL_NAMES = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}


class Sighting(NamedTuple):
    """An insect without its id, which depends on how many were played before it."""

    place: int
    tunnel: int
    kind: str
    armor: int


class PlayedTurn(NamedTuple):
    unpaid: list[str]
    """The cards for which there was too little food."""
    through: list[Sighting]
    """The bees who got to the queen."""
    after: ColonyState


class Explainer:
    """For the first turn of a trial."""

    def __init__(self, game: Game, trial: Trial, practice: Practice) -> None:
        self._content = game.content_in_play
        self._trial = trial
        self._practice = practice
        self._is_won = trial.end.state["outcome"] == "won"
        self.moves = _accepted(trial.first_position(), trial.turns[0] if trial.turns else [])
        self._as_planned = list(self._replay(self.moves))

    def reasons(self) -> list[str]:
        """One for each move, and one for ending the turn."""
        return [*map(self._why, range(len(self.moves))), self._why_end()]

    def _why(self, number: int) -> str:
        verb, *words = self.moves[number].split()
        if verb == "deploy":
            return f"In the trials, it {self._use_of(number)}." if number < _MOST_EXPLAINED else ""
        later = (move.split() for move in self.moves[number:])
        heir = next((move[1] for move in later if move[0] == "deploy" and move[2:] == words), None)
        return f"That makes room for {self._ant(heir)}." if heir else ""

    def _why_end(self) -> str:
        for wait, moves in enumerate(self._trial.turns):
            cards = cards_in(moves)
            if wait and cards:
                return f"The plan's next card is {self._ant(cards[0])}, {_when(wait)}."
        return "In the trials, no more cards were needed." if self._is_won else ""

    def _use_of(self, number: int) -> str:
        others = self.moves[:number] + self.moves[number + 1 :]
        earns = self._practice.record(self.moves[number].split()[1]).income > 0
        lesser_use = None
        food_earned = 0
        for wait, without in enumerate(self._replay(others)):
            if wait == len(self._as_planned) and not self._is_won:
                break
            planned = self._as_planned[min(wait, len(self._as_planned) - 1)]  # A win may have come sooner.
            if earns and len(without.unpaid) > len(planned.unpaid):
                return f"pays for {self._ant(without.unpaid[0])} {_when(wait)}"
            if len(without.through) > len(planned.through):
                return f"stops {self._bee(without.through[-1])}"
            lesser_use = lesser_use or self._difference(planned.after, without.after)
            food_earned = planned.after["food"] - without.after["food"]
        if earns and food_earned > 0:
            return f"earns {food_earned} food more than it costs"
        return lesser_use or "was a reserve against bad luck"

    def _difference(self, planned: ColonyState, without: ColonyState) -> str | None:
        bees = _sightings(without["bees"]) - _sightings(planned["bees"])
        if bees:
            bee = min(bees)
            fewer = len(planned["bees"]) < len(without["bees"])
            weaker = _armor(planned["bees"]) < _armor(without["bees"])
            verb = "beats" if fewer else "wears down" if weaker else "holds up"
            return f"{verb} {self._bee(bee)}"
        ants = _sightings(without["ants"]) - _sightings(planned["ants"])
        return f"protects {self._ant(min(ants).kind)}" if ants else None

    def _replay(self, first_moves: list[str]) -> Iterator[PlayedTurn]:
        game = self._trial.first_position()
        overtime: list[list[str]] = [[]] * (2 * self._trial.end.length if self._is_won else 0)
        with suppress(TooMuchWork):
            for moves in [first_moves, *self._trial.turns[1:], *overtime]:
                if game.outcome:
                    return
                yield _play_turn(game, moves)

    def _ant(self, kind: str) -> str:
        return self._content.ants[kind].name

    def _bee(self, bee: Sighting) -> str:
        name = f"the {self._content.bees[bee.kind].name}"
        tunnels = self._trial.end.tunnels
        if tunnels in _TUNNEL_NAMES:  # The window does not number them.
            return f"{name} in the {_TUNNEL_NAMES[tunnels][bee.tunnel]} tunnel"
        return name if tunnels == 1 else f"{name} in the {ordinal(bee.tunnel + 1)} tunnel from the top"


def _accepted(game: Game, moves: Sequence[str]) -> list[str]:
    accepted = []
    for move in moves:
        with suppress(IllegalMove, TooMuchWork):
            game.apply(move)
            accepted.append(move)
    return accepted


def _play_turn(game: Game, moves: Sequence[str]) -> PlayedTurn:
    unpaid = []
    for move in moves:
        try:
            game.apply(move)
        except IllegalMove:
            state = as_colony(game.state())
            too_dear = [card["kind"] for card in state["cards"] if card["cost"] > state["food"]]
            unpaid += [kind for kind in too_dear if move.startswith(f"deploy {kind} ")]
    bees = as_colony(game.state())["bees"]
    events = [] if game.outcome else game.apply(END)
    breaches = {event.who for event in events if isinstance(event, Breached)}
    through = _sightings([bee for bee in bees if bee["id"] in breaches])
    return PlayedTurn(unpaid, list(through.elements()), as_colony(game.state()))


def _sightings(insects: Sequence[InsectState]) -> Counter[Sighting]:
    return Counter(Sighting(each["place"], each["tunnel"], each["kind"], each["armor"]) for each in insects)


def _armor(insects: Sequence[InsectState]) -> int:
    return sum(insect["armor"] for insect in insects)


def _when(wait: int) -> str:
    if wait < 2:
        return ("this turn", "next turn")[wait]
    return f"in {counted(wait, 'turn')}"
