"""What the week's pages have in common: their light, their title, and a row of cards to choose from."""

from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD

DAWN = "#9a8f94"
DUSK = "#5a4c6a"


def card_of(index: int, count: int, widest: float = 380) -> Box:
    """One of a row of choices."""
    return Box.around(SCREEN.x, 394, min(1240, widest * count), 440).cell(index, count, gap=16)


def button_on(card: Box) -> Box:
    return Box(card.left + 14, card.bottom - 68, card.width - 28, 54)


def paint_title(canvas: Canvas, title: str, subtitle: str) -> None:
    canvas.text(title, SCREEN.x, 104, 40, GOLD, room=1100, outline=True)
    canvas.text(subtitle, SCREEN.x, 146, 19, CREAM, room=1200, outline=True)
