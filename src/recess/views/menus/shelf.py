"""Past school weeks, the latest first."""

from collections.abc import Iterator
from typing import NamedTuple

from recess.content.catalog import Content
from recess.saves.shelf import Project
from recess.views.kit.emblems import sign_of, twist_picture
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, MUTED, PANEL
from recess.views.kit.portraits import picture_of
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY, Menu

_ROWS = 6


class _Exhibit(NamedTuple):
    picture: str
    words: str


class ShelfScreen(Menu):
    heading = "The Shelf"

    def paint_body(self, ui: Ui) -> None:
        projects = self.window.profile.shelf.projects[::-1]
        for index, project in enumerate(self.paged(ui, projects, _ROWS)):
            _paint_project(ui, self.window.content, project, BODY.cell(index, 1, _ROWS, gap=8))
        if not projects:
            ui.canvas.icon("award", BODY.x, BODY.y - 70, 110)
            ui.label("Every school week that you finish is kept here.", BODY.x, BODY.y + 20, 22, room=BODY.width)


def _paint_project(ui: Ui, content: Content, project: Project, row: Box) -> None:
    canvas = ui.canvas
    canvas.panel(row, PANEL)
    canvas.icon("award" if project.won else "life-lost", row.left + 38, row.y, 52)
    if pupil := content.pupils.get(project.pupil):
        canvas.picture(twist_picture(content, pupil), row.left + 100, row.y, 64)
    ending = project.award if project.won else f"lost on {project.where.partition(',')[0]}"
    ui.label(f"{project.name}: {ending}", row.left + 142, row.y - 16, 21, CREAM, align="left", room=330)
    small_print = f"{project.date}, seed {project.seed}{', with hints' if project.had_hints else ''}"
    ui.label(small_print, row.left + 142, row.y + 19, 15, MUTED, align="left", room=330)
    exhibits = list(_exhibits(content, project))
    step = min(54, 520 / max(1, len(exhibits)))
    for index, exhibit in enumerate(exhibits):
        canvas.picture(exhibit.picture, row.left + 510 + index * step, row.y, 52)
    canvas.text(str(project.score), row.right - 18, row.y, 28, GOLD, align="right", room=90)
    if ui.readable(f"Project {project.checksum}", row):
        ui.tip(row, project.name, [exhibit.words for exhibit in exhibits])


def _exhibits(content: Content, project: Project) -> Iterator[_Exhibit]:
    """What a missing mod had is left out."""
    for kind, gear in project.ants.items():
        if ant := content.ants.get(kind):
            known = tuple(item for item in gear if item in content.trash)
            picture = picture_of(content, ant.portrait.model_copy(update={"carries": known}))
            yield _Exhibit(picture, " + ".join([ant.name, *(content.trash[item].name for item in known)]))
    for id in project.stickers:
        if sticker := content.stickers.get(id):
            yield _Exhibit(sign_of(content, sticker), f"Sticker: {sticker.name}")
