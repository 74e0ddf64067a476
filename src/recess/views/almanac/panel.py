"""The panel that shows one entry."""

from typing import NamedTuple

from recess.content.definitions.base import Definition
from recess.content.definitions.insects import Ant, Insect
from recess.content.definitions.terrain import Ground
from recess.content.definitions.trash import Trash
from recess.content.definitions.years.twists import Sticker
from recess.views.kit.fonts import LINE_HEIGHT, wrapped
from recess.views.kit.geometry import Box
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CREAM, GOLD, MUTED, PANEL, SAND, WELL
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY

_ENTRY = Box(BODY.right - 390, BODY.top + 60, 390, BODY.height + 14)
_PAGE = Box(_ENTRY.left + 22, _ENTRY.top + 66, _ENTRY.width - 44, _ENTRY.height - 80)
_SMALLEST_TEXT = 14
_SENTENCE_COLORS = (CREAM, SAND)
"""They alternate, so that each sentence can be told from the next."""


class _Stat(NamedTuple):
    icon: str
    label: str
    number: int | None = None


def paint_entry(ui: Ui, thing: Definition, picture: str, sentences: list[str], page_number: int) -> None:
    """Where there is much to say, the picture makes way for it."""
    canvas = ui.canvas
    canvas.panel(_ENTRY, PANEL, corner=16)
    canvas.text(thing.name, _ENTRY.x, _ENTRY.top + 36, 30, GOLD, room=_PAGE.width, outline=True)
    words = sum(ui.height_of(text, 16, _PAGE.width) for text in (thing.description, *sentences))
    is_wordy = words > _PAGE.height - 186
    stats = _stats(thing)
    height = 76 if is_wordy else 160
    frame = Box(_PAGE.left, _PAGE.top, 170 if stats else _PAGE.width, height)
    canvas.panel(frame, "#a27a60", rim="none")
    canvas.picture(picture, frame.x, frame.y, (height - 14) * (1.8 if isinstance(thing, Ground) else 1))
    for index, stat in enumerate(stats):
        box = Box(_PAGE.left + 180, _PAGE.top, _PAGE.width - 180, min(height, 102)).cell(index, 1, 2, gap=6)
        canvas.panel(box, WELL, rim="none")
        canvas.icon(stat.icon, box.left + 24, box.y, 30)
        if stat.number is None:
            ui.label(stat.label, box.left + 46, box.y, 17, GOLD, align="left", room=box.width - 54)
        else:
            ui.label(stat.label, box.left + 46, box.y, 15, MUTED, align="left", room=66)
            canvas.text(str(stat.number), box.right - 10, box.y, 22, GOLD, align="right", room=44)
    top = ui.prose(thing.description, _PAGE._replace(top=frame.bottom + 12, height=66), 16, MUTED) + 8
    _paint_sentences(ui, sentences, _PAGE._replace(top=top, height=_PAGE.bottom - top), page_number)


def _paint_sentences(ui: Ui, sentences: list[str], box: Box, page_number: int) -> None:
    """Each on lines of its own, as large as lets them fit. At the smallest size they run on to further pages."""
    for size in range(round(18 * ui.text_scale), _SMALLEST_TEXT - 1, -1):
        lines = [
            (line, _SENTENCE_COLORS[index % 2])
            for index, sentence in enumerate(sentences)
            for line in wrapped(sentence, size, box.width)
        ]
        step = size * LINE_HEIGHT
        fitting = int(box.height / step)
        if len(lines) <= fitting:
            break
    page = page_of(lines, page_number, fitting if len(lines) <= fitting else fitting - 1)
    for index, (line, color) in enumerate(page.items):
        ui.canvas.text(line, box.left, box.top + (index + 0.5) * step, size, color, align="left", room=box.width + 4)
    if page.pages > 1:
        more = f"Page {page.number + 1} of {page.pages}: press its card for more"
        ui.canvas.text(more, box.x, box.bottom - 4, 14, GOLD, room=box.width)


def _stats(thing: Definition) -> list[_Stat]:
    stats = []
    if isinstance(thing, Ant):
        stats.append(_Stat("food", "cost", thing.cost))
    if isinstance(thing, Insect) and not thing.has("trick"):
        stats.append(_Stat("armor", "armor", thing.armor))
    if isinstance(thing, Trash):
        stats.append(_Stat("digest", "a snack") if thing.is_eaten else _Stat("star", "value", thing.value))
        stats.append(_Stat("eye", _rarity(thing.frequency)))
    if isinstance(thing, Sticker):
        stats.append(_Stat("money", "price", thing.price))
    return stats


def _rarity(frequency: int) -> str:
    least = {"very common": 20, "common": 8, "uncommon": 4}
    return next((words for words in least if frequency >= least[words]), "rare")
