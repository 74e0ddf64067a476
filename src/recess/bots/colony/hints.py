"""This turn's moves as the planner would make them, each with what it did in the trials."""

from collections.abc import Iterator

from recess.bots.advice import Hint
from recess.bots.colony.openings import openings
from recess.bots.colony.plans import Plan
from recess.bots.colony.practice import Practice
from recess.bots.colony.reasons import Explainer
from recess.bots.colony.search import Search
from recess.engine.rng import Rng
from recess.game import Game
from recess.worlds.colony.orders import END

_QUICK_EFFORT = 7_000
_POLISH_EFFORT = 3_000
_EFFORT_FOR_A_WIN = 120_000
_EFFORT_FOR_A_CHALLENGE = 25_000


def hints(game: Game, plan: Plan) -> Iterator[Hint]:
    """If the quick one is not flawless, a long search follows it."""
    practice = Practice(game)
    search = Search(game, practice, plan, Rng.stream(len(game.history), "hint"))
    untried = openings(search.trials.start, practice, practice.cards)
    if not search.best.is_flawless:
        search.consider(untried, _QUICK_EFFORT // 2)
        search.solve(_QUICK_EFFORT - search.effort.spent)
        search.polish(_POLISH_EFFORT)
    if not search.best.is_flawless:
        yield _hint(game, search)._replace(is_provisional=True)
        search.consider(untried, _EFFORT_FOR_A_CHALLENGE)
        search.win(_EFFORT_FOR_A_WIN)
        search.solve(_EFFORT_FOR_A_CHALLENGE)
    yield _hint(game, search)


def _hint(game: Game, search: Search) -> Hint:
    best = search.best
    explainer = Explainer(game, best.trials[0], search.trials.practice)
    moves = [*explainer.moves, END]
    doubt = "" if best.is_sure else "There is no sure win in sight."
    return Hint(moves, doubt, plan=best.plan, reasons=explainer.reasons())
