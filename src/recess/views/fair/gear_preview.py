"""At the workbench: an ant before and after a piece of gear, or why it does not fit."""

from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.base import Definition
from recess.content.definitions.insects import Ant
from recess.content.gear import Outfitter
from recess.content.words.differences import differences
from recess.content.words.patches import explained, glossary
from recess.content.words.states import gear_sentences
from recess.views.fair.ants import paint_cost_and_armor
from recess.views.fair.fitting import Fittings, changes_anything
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, LIME, MUTED, PANEL, WELL
from recess.views.kit.portraits import picture_of
from recess.views.kit.ui import Ui

_PANEL = Box(904, 78, 356, 540)
_INSIDE = Box(918, 132, 328, 472)
_ABOUT_GEAR = "Gear changes every ant of that kind, for as long as it stays on. You can refit each evening."


class _Remark(NamedTuple):
    text: str
    color: str


def paint_preview(
    ui: Ui, content: Content, outfitter: Outfitter, fittings: Fittings, item: str | None, kind: str | None
) -> None:
    """Of a piece of trash, of a kind of ant, or of the one on the other."""
    ui.canvas.panel(_PANEL, PANEL, corner=16, opacity=0.88)
    if item:
        _paint_item(ui, content, outfitter, fittings, item, kind)
    elif kind:
        ant = fittings.ants[kind]
        _paint_heading(ui.canvas, ant.name)
        top = _paint_ants(ui.canvas, content, ant, None, _INSIDE.top)
        _paint_remarks(ui, _plainly(explained(content, ant)), top)
    else:
        _paint_heading(ui.canvas, "Gear")
        ui.prose(_ABOUT_GEAR, _INSIDE, 18, CREAM, "center")


def paint_ware(ui: Ui, thing: Definition, picture: str, sentences: list[str]) -> None:
    """Something that is not owned yet."""
    ui.canvas.panel(_PANEL, PANEL, corner=16, opacity=0.88)
    _paint_heading(ui.canvas, thing.name)
    ui.canvas.picture(picture, _INSIDE.x, _INSIDE.top + 56, 112)
    top = ui.prose(thing.description, _INSIDE._replace(top=_INSIDE.top + 122, height=44), 15, MUTED, "center")
    _paint_remarks(ui, _plainly(sentences), top + 12)


def _paint_item(
    ui: Ui, content: Content, outfitter: Outfitter, fittings: Fittings, item: str, kind: str | None
) -> None:
    """If no ant is pointed at, it is shown on one that can take it."""
    trash = content.trash[item]
    _paint_heading(ui.canvas, trash.name)
    top = ui.prose(trash.description, _INSIDE._replace(height=44), 15, MUTED, "center") + 6
    kind = kind or fittings.example_for(item)
    refusal = fittings.refusal(item, kind or next(iter(fittings.ants)))
    remarks = [_Remark(refusal, CORAL)] if refusal and (kind or not trash.on) else []
    if kind is None:
        remarks += _plainly([*trash.when_owned(), *gear_sentences(content, outfitter, item)])
    elif refusal:
        top = _paint_ants(ui.canvas, content, fittings.ants[kind], None, top)
        remarks += _plainly(explained(content, fittings.ants[kind]))
    else:
        after = fittings.geared(kind, item)
        top = _paint_ants(ui.canvas, content, fittings.ants[kind], after, top)
        remarks += _changes(content, fittings.ants[kind], after)
    _paint_remarks(ui, remarks, top)


def _plainly(sentences: list[str]) -> list[_Remark]:
    return [_Remark(sentence, CREAM) for sentence in sentences]


def _changes(content: Content, before: Ant, after: Ant) -> list[_Remark]:
    remarks = []
    if not changes_anything(before, after):
        remarks.append(_Remark("It changes nothing that this ant does.", CORAL))
    remarks += [_Remark(sentence, GOLD) for sentence in differences(before, after, content)]
    return remarks + _plainly(glossary(content, after))


def _paint_heading(canvas: Canvas, title: str) -> None:
    canvas.text(title, _PANEL.x, _PANEL.top + 28, 24, GOLD, room=_INSIDE.width)


def _paint_remarks(ui: Ui, remarks: list[_Remark], top: float) -> None:
    """All in one size. If even the smallest is too large, the whole of it is a tip."""
    area = _INSIDE._replace(top=top, height=_INSIDE.bottom + 8 - top)

    def height_at(size: float) -> float:
        return sum(ui.height_of(text, size, area.width) + 5 for text, _ in remarks)

    sizes = [size / ui.text_scale for size in range(round(16 * ui.text_scale), 12, -1)]
    size = next((size for size in sizes if height_at(size) <= area.height), sizes[-1])
    is_cut = height_at(size) > area.height
    bottom = area.bottom - 20 if is_cut else area.bottom
    for text, color in remarks:
        top = ui.prose(text, area._replace(top=top, height=bottom - top), size, color) + 5
    if is_cut:
        ui.canvas.text("Point here to read it all", area.x, area.bottom - 8, 14, LIME, room=area.width)
        if ui.readable("All of it", area):
            ui.tip(area, "In full", [text for text, _ in remarks])


def _paint_ants(canvas: Canvas, content: Content, before: Ant, after: Ant | None, top: float) -> float:
    """Returns where they end."""

    def paint(ant: Ant, x: float, caption: str) -> None:
        canvas.picture(picture_of(content, ant.portrait), x, top + 88, 120)
        canvas.text(caption, x, top + 16, 15, MUTED, room=150)
        cost_color = _color_of_gain(before.cost - ant.cost)
        armor_color = _color_of_gain(ant.armor - before.armor)
        paint_cost_and_armor(canvas, ant, x, top + 164, 21, cost_color, armor_color)

    box = _INSIDE._replace(top=top, height=186)
    canvas.panel(box, WELL, rim="none")
    if after:
        paint(before, box.x - 88, f"{before.name} before")
        paint(after, box.x + 88, "after")
        canvas.icon("next", box.x, top + 92, 34)
    else:
        paint(before, box.x, "")
    return box.bottom + 10


def _color_of_gain(gain: int) -> str:
    if gain == 0:
        return CREAM
    return LIME if gain > 0 else CORAL
