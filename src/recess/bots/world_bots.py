"""What each world provides in this package. The registry says where."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name

from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Strategy
from recess.content.catalog import Content
from recess.game import Game
from recess.worlds.registry import WORLDS


@dataclass(frozen=True, kw_only=True)
class WorldBots:
    strategies: Callable[[Content], Mapping[str, Strategy]]
    """By id."""
    usual_bot: Callable[[Game], str]
    """The id of the one that plays when none is asked for."""
    slow_bot: Callable[[Game], str | None]
    """The id of a better one, which a player watches instead. The window has it think in another process."""
    bot_name: Callable[[Content, str], str]
    """What reports call the bot with this id."""
    hints: Callable[[Game, HintPlan], Iterable[Hint]]
    """At least one, and each better than the last. It is given the plan of the hint before."""
    hint_is_slow: Callable[[Game, HintPlan], bool]
    """If so, the window has it worked out in another process."""


def bots_of(world: str) -> WorldBots:
    bots: WorldBots = resolve_name(WORLDS[world].bots)
    return bots
