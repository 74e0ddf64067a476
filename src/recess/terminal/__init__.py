"""The games as text: reports for `sim`, and play at a prompt."""

from pkgutil import resolve_name

from recess.game import Game
from recess.terminal.text import WorldText
from recess.worlds.registry import WORLDS


def text_for(game: Game) -> WorldText:
    text: WorldText = resolve_name(WORLDS[game.world].text)(game)
    return text
