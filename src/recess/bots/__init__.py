"""Players that are programs. They see a game as a person does, and draw from a random stream of their own."""

from collections.abc import Callable, Mapping
from functools import partial

from recess.bots.bot import Bot, Strategy
from recess.bots.colony import greedy
from recess.bots.fair import Pupil
from recess.bots.mountain import SEARCHES
from recess.bots.planner import Planner
from recess.bots.yard import classmate
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game
from recess.worlds.yard.policies import POLICIES

_EFFORT_A_NIGHT = (80_000, 30_000)


def strategies(content: Content, world: str) -> Mapping[str, Strategy]:
    """A world's bots by id."""
    if world == "colony":
        return {"greedy": _forgetful(greedy), "planner": lambda rng: Planner(rng).choose, "random": _RANDOM}
    if world == "yard":
        return {id: _forgetful(partial(classmate, policy)) for id, policy in POLICIES.items()}
    if world == "mountain":
        return {id: _forgetful(SEARCHES[hunter.searches]) for id, hunter in content.hunters.items()}
    yard, logic = strategies(content, "yard"), _forgetful(SEARCHES["logic"])
    hasty = {"yard": yard["value"], "mountain": logic, "colony": _forgetful(greedy)}
    careful = {"mountain": logic, "colony": lambda rng: Planner(rng, *_EFFORT_A_NIGHT).choose}
    aimless = {"yard": yard["random"], "mountain": _RANDOM, "colony": _RANDOM}
    return {
        "greedy": lambda rng: Pupil(hasty, rng).choose,
        "planner": lambda rng: Pupil(careful, rng).choose,
        "random": lambda rng: Pupil(aimless, rng, wise=False).choose,
    }


def usual_bot(game: Game) -> str:
    """The one that the level names, if it names one."""
    match game.world:
        case "yard":
            return game.content.classmates[game.state()["classmates"][0]["kind"]].bot
        case "mountain":
            return str(game.state()["hunter"]["kind"])
    return next(iter(strategies(game.content, game.world)))


def bot_for(game: Game, id: str) -> Bot:
    name = game.content.hunters[id].name if game.world == "mountain" else id
    return Bot(name, strategies(game.content, game.world)[id](Rng.stream(game.seed, "bot")))


def _forgetful(choose: Callable[[Game, Rng], str]) -> Strategy:
    return lambda rng: lambda game: choose(game, rng)


_RANDOM = _forgetful(SEARCHES["random"])
