"""The three stars of a campaign's level."""

from arcade.easing import ease_out_back
from arcade.math import clamp

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.game import Game
from recess.saves.progress import Stars
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import star
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, MUTED

_WIDTHS = (100, 330, 236)


def is_in_campaign(content: Content, game: Game) -> bool:
    """Only such a game is played for stars."""
    return not game.overrides and content.campaign_of(game.level) is not None


def hint_cost(content: Content, game: Game) -> str:
    """A sentence to follow another, or nothing."""
    return " It costs the third star." if is_in_campaign(content, game) else ""


def star_names(level: Level) -> tuple[str, str, str]:
    return "Win", level.challenge_text() or "Win in any way", "No undo, no hint"


def paint_stars(canvas: Canvas, level: Level, stars: Stars, row: Box, age: float) -> None:
    """They pop in one by one, as `age` grows."""
    if not stars.won:
        canvas.text("A bot played, so there are no stars.", row.left, row.y, 17, MUTED, align="left")
        return
    left = row.left
    for index, (width, name, earned) in enumerate(zip(_WIDTHS, star_names(level), stars, strict=True)):
        popped = clamp((age - 0.5 - 0.25 * index) / 0.3, 0, 1)
        star(canvas, left + 20, row.y, 42, earned=earned, grow=ease_out_back(popped))
        canvas.text(name, left + 46, row.y + 2, 16, CREAM if earned else MUTED, align="left", room=width - 54)
        left += width
