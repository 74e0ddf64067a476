"""The signs of pupils, stickers, day rules and hardships."""

from collections.abc import Sequence

from recess.content.catalog import Content
from recess.content.twisting import twist_named
from recess.content.words.twists import twist_effect, twist_sentences
from recess.views.kit.emblems import twist_picture
from recess.views.kit.geometry import Box
from recess.views.kit.ui import Ui


def paint_twist(ui: Ui, content: Content, title: str, box: Box) -> None:
    """With its tip."""
    twist = twist_named(content, title)
    ui.canvas.picture(twist_picture(content, twist), box.x, box.y, box.height)
    if ui.readable(title, box):
        ui.tip(box, twist.name, twist_sentences(content, twist))


def paint_twists(ui: Ui, content: Content, titles: Sequence[str], row: Box) -> None:
    """From the left. Many overlap, like stickers on a lunch box."""
    step = min(row.height + 4, (row.width - row.height) / max(1, len(titles) - 1))
    for index, title in enumerate(titles):
        paint_twist(ui, content, title, Box.around(row.left + row.height / 2 + index * step, row.y, step, row.height))


def twist_lines(content: Content, titles: Sequence[str]) -> list[str]:
    twists = (twist_named(content, title) for title in titles)
    return [f"{twist.name}: {twist_effect(content, twist)}" for twist in twists]
