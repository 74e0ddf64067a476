"""A bot from a Python file that defines `choose(game) -> str`."""

import runpy
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import permutations
from pathlib import Path
from typing import NoReturn

from recess.bots.bot import Bot
from recess.game import Game


class BotError(Exception):
    """A bot's own fault, as `FILE:LINE: what went wrong`."""


class BlindGame:
    """What a bot gets that may not play ahead. It is a rule for fair play: Python can get round it."""

    def __init__(self, game: Game) -> None:
        self.state = game.state
        self.moves = game.moves

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"with --blind, a bot has only game.state() and game.moves(), and no game.{name}")


def bot_from_file(path: Path, *, blind: bool = False) -> Bot:
    if not path.is_file():
        raise BotError(f"{path}: there is no such file")
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # As for any script, the files beside it can be imported.
    with _blamed_on(path):
        their_choice = runpy.run_path(str(path)).get("choose")
    if not callable(their_choice):
        raise BotError(f"{path}: a bot file must define choose(game), which returns a move")

    def choose(game: Game) -> str:
        with _blamed_on(path):
            # On a clone, so that trying moves out cannot disturb the real game.
            twin = game.clone()
            move: str = their_choice(BlindGame(twin) if blind else twin)
        return move

    return Bot(path.stem, choose)


def check_helpers_differ(bots: Iterable[Path]) -> None:
    """Python imports a name once, so a bot in one folder would silently play with another folder's helper."""
    for one, other in permutations(bots, 2):
        if one.parent.resolve() == other.parent.resolve() or not one.is_file():
            continue
        for name, file in _imported_by(one).items():
            own = one.parent / file
            twin = other.parent / file
            if twin.is_file() and own.read_bytes() != twin.read_bytes():
                raise BotError(f'{one}: "import {name}" could mean {own} or {twin}; give one of them another name')


def _imported_by(bot: Path) -> dict[str, Path]:
    """The modules in its own folder that it needs, directly or not, each with its path from there."""
    from modulefinder import ModuleFinder  # Here, so that the window does not wait for it.

    folder = bot.parent.resolve()
    finder = ModuleFinder([str(folder)])
    with suppress(Exception):  # Running a broken file will say what is wrong, and where.
        finder.run_script(str(bot))
    files = {name: getattr(module, "__file__", None) for name, module in finder.modules.items()}
    return {name: Path(file).relative_to(folder) for name, file in files.items() if file and name != "__main__"}


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise BotError(f"{path}:{line}: {type(error).__name__}: {error}") from None
