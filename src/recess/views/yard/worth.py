"""What a piece of trash is worth, and the signs that show it."""

from recess.content.catalog import Content
from recess.state.yard import LitterState
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.palette import CREAM, GOLD
from recess.views.kit.portraits import picture_of
from recess.views.kit.svg import part

_GOLD_FROM_VALUE = 10


def worth_of(trash: LitterState) -> int:
    """With what the player carries."""
    return trash["value"] + trash.get("bonus", 0)


def value_badge(canvas: Canvas, value: int, x: float, y: float) -> None:
    badge(canvas, str(value), x, y, 12, GOLD if value >= _GOLD_FROM_VALUE else CREAM)


def subject_sign(content: Content, subject: str) -> str:
    look = content.subjects[subject].portrait
    return picture_of(content, look) if look else part("icons/subject")
