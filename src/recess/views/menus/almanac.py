"""Every ant, bee and piece of trash, described from its components."""

from functools import partial

from recess.content.definitions.things import Ant, Insect, Thing, Trash
from recess.content.gear import Outfitter
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, PLUM, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui
from recess.views.menus.menu import BODY, Menu

_TABS = {"ant": "Ants", "bee": "Bees", "trash": "Trash"}
_GRID = Box(BODY.left, BODY.top + 60, 750, BODY.height - 60)
_PAGE = Box(_GRID.right + 20, BODY.top, BODY.width - _GRID.width - 20, BODY.height)


class AlmanacScreen(Menu):
    heading = "Almanac"
    kind, chosen = "ant", ""

    def on_show_view(self) -> None:
        self.content_changed()

    def content_changed(self) -> None:
        self._outfitter = Outfitter(self.window.content)

    def paint_body(self, ui: Ui) -> None:
        content, canvas = self.window.content, ui.canvas
        for index, (kind, name) in enumerate(_TABS.items()):
            box = Box(BODY.left, BODY.top, _GRID.width, 48).cell(index, len(_TABS))
            ui.button(name, box, partial(self._open, kind), color=GOLD if kind == self.kind else PLUM)
        things = content.things(self.kind)
        ids = self.paged(ui, list(things), 24)
        boxes = {id: _GRID.cell(index, 6, 4, gap=8) for index, id in enumerate(ids)}
        pointed = [id for id, box in boxes.items() if ui.points_at(f"{self.kind}.{id}", box)]
        self.chosen = pointed[0] if pointed else self.chosen if self.chosen in ids else ids[0]
        for id, box in boxes.items():
            canvas.panel(box, GOLD if id == self.chosen else CREAM, raised=True)
            canvas.picture(portrait(content, self.kind, id), box.x, box.top + 43, 70)
            canvas.text(things[id].name, box.x, box.bottom - 19, 14, INK, room=box.width - 12)
            ui.spot(f"{self.kind}.{id}", box, partial(setattr, self, "chosen", id))
        self._paint_page(ui, things[self.chosen], portrait(content, self.kind, self.chosen))

    def _open(self, kind: str) -> None:
        self.kind, self.page = kind, 0

    def _paint_page(self, ui: Ui, thing: Thing, picture: str) -> None:
        canvas, left, room = ui.canvas, _PAGE.left + 22, _PAGE.width - 44
        canvas.panel(_PAGE, PANEL, corner=16)
        canvas.text(thing.name, _PAGE.x, _PAGE.top + 36, 30, GOLD, room=room, outline=True)
        canvas.panel(Box(left, _PAGE.top + 66, 170, 160), "#a27a60", rim="none")
        canvas.picture(picture, left + 85, _PAGE.top + 146, 146)
        for index, (icon, label, number) in enumerate(_numbers(thing)):
            box = Box(left + 180, _PAGE.top + 66 + 56 * index, room - 180, 48)
            canvas.panel(box, WELL, rim="none")
            canvas.icon(icon, box.left + 24, box.y, 30)
            canvas.text(label, box.left + 46, box.y, 15, MUTED, align="left", room=66)
            canvas.text(str(number), box.right - 10, box.y, 22, GOLD, align="right", room=44)
        top = ui.prose(thing.description, Box(left, _PAGE.top + 238, room, 66), 16, MUTED) + 10
        gear = ["As gear:", *self._outfitter.sentences(self.chosen)] if isinstance(thing, Trash) and thing.gear else []
        ui.prose(" ".join([*thing.abilities(), *gear]), Box(left, top, room, _PAGE.bottom - top - 14), 18)


def _numbers(thing: Thing) -> list[tuple[str, str, int]]:
    numbers = [("food", "cost", thing.cost)] if isinstance(thing, Ant) else []
    if isinstance(thing, Insect):
        numbers.append(("armor", "armor", thing.armor))
    if isinstance(thing, Trash):
        numbers += [("star", "value", thing.value), ("eye", "frequency", thing.frequency)]
    return numbers
