"""The games as text: reports for `sim`, and play at a prompt."""

from recess.game import Game
from recess.terminal.colony import ColonyText
from recess.terminal.fair import FairText
from recess.terminal.mountain import MountainText
from recess.terminal.text import WorldText
from recess.terminal.yard import YardText


def text_for(game: Game) -> WorldText:
    kinds: dict[str, type[WorldText]] = {"colony": ColonyText, "yard": YardText, "mountain": MountainText}
    return kinds[game.world](game) if game.world in kinds else FairText(game, text_for)
