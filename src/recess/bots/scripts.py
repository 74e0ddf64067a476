"""A bot from a Python file that defines `choose(game) -> str`."""

import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recess.bots.bot import Bot
from recess.game import Game


class BotError(Exception):
    """A bot's own fault, as `FILE:LINE: what went wrong`."""


def bot_from_file(path: Path) -> Bot:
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
            move: str = their_choice(game.clone())
        return move

    return Bot(path.stem, choose)


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise BotError(f"{path}:{line}: {type(error).__name__}: {error}") from None
