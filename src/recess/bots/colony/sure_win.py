"""Whether a colony is won already: whether only ending turns wins it, with no heart lost, whatever the luck."""

from collections.abc import Generator

from recess.bots.colony.forecast import borrowed_luck, hearts_lost, size_of
from recess.content.problems import TooMuchWork
from recess.engine.events import Appeared, Died
from recess.game import Game
from recess.state import as_colony
from recess.state.colony import ColonyState
from recess.worlds.colony.orders import END

_CHANCES = (None, False, True, None, None, None, None, None)
"""One for each trial. In two of them, every ability with a chance fails, or works."""
# Effort is the insects on the board, added up over the turns tried.
_EFFORT_A_STEP = 200
_MOST_EFFORT = 60_000
_EFFORT_OF_AN_EMPTY_TURN = 10


class WinCheck:
    """For one position. It is worked out a step at a time, so that it never holds up a frame for long."""

    def __init__(self, game: Game, state: ColonyState) -> None:
        self.is_won = False
        """False until it is known, and if finding out would take too long."""
        self.is_done = bool(state["endless"] or state["outcome"])
        self._turns = _try_every_luck(game, state)
        self._effort = 0

    def step(self) -> None:
        """The game must still be in that position."""
        until = self._effort + _EFFORT_A_STEP
        try:
            while not self.is_done and self._effort < until:
                self._effort += next(self._turns)
                self.is_done = self._effort > _MOST_EFFORT
        except StopIteration as finished:
            self.is_won = finished.value
            self.is_done = True
        except TooMuchWork:
            self.is_done = True


def _try_every_luck(game: Game, state: ColonyState) -> Generator[int, None, bool]:
    """Yields the effort of each turn."""
    for number, chances in enumerate(_CHANCES):
        twin = borrowed_luck(game, number, chances=chances)
        size = size_of(state)
        while not twin.outcome:
            events = twin.apply(END)
            if hearts_lost(events):
                return False
            size += sum(isinstance(event, Appeared) - isinstance(event, Died) for event in events)
            yield _EFFORT_OF_AN_EMPTY_TURN + max(0, size)
        if twin.outcome != "won" or _gives_up_the_challenge(state, as_colony(twin.state())):
            return False
    return True


def _gives_up_the_challenge(now: ColonyState, end: ColonyState) -> bool:
    """There is then still a star to play for."""
    return bool(now["challenge"] and end["challenge"] and not now["challenge"]["excess"] and end["challenge"]["excess"])
