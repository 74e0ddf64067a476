"""Advice over a yard: the challenge, the subject of the day, hints, and what a piece of trash is."""

from collections.abc import Iterable

from recess.content.catalog import Content
from recess.content.words.challenges import challenge_progress
from recess.state.common import ChallengeState
from recess.state.yard import LessonState, LitterState, YardState, player_in
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import GOLD, WELL
from recess.views.kit.tooltip import Clearing
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_challenge
from recess.views.yard.guide import TrashGuide
from recess.views.yard.layout import Cell, box_of, cell_if_present, cell_of, centre
from recess.views.yard.panel import SIDE
from recess.views.yard.worth import subject_sign

_STATUS_BOTTOM = 48


def paint_yard_challenge(ui: Ui, challenge: ChallengeState, area: Box, *, over: bool) -> None:
    mishaps, allowed = challenge["counts"].get("mishaps", (0, 0))
    may_recover = mishaps <= allowed and not over
    paint_challenge(ui, challenge, challenge_progress(challenge), area.right - 8, 6, may_recover=may_recover)


def paint_lesson(canvas: Canvas, content: Content, lesson: LessonState, area: Box) -> None:
    box = Box(area.right - 338, area.bottom - 44, 330, 38)
    words = f"Today {content.subjects[lesson['subject']].name} is worth \N{MULTIPLICATION SIGN}{lesson['factor']}"
    canvas.panel(box, WELL)
    canvas.picture(subject_sign(content, lesson["subject"]), box.left + 24, box.y, 30)
    canvas.text(words, box.left + 46, box.y, 17, GOLD, align="left", room=box.width - 56)


def offer_trash_tip(ui: Ui, guide: TrashGuide, litter: list[LitterState], cell: Cell, beside: Box) -> None:
    for trash in litter:
        if trash["kind"] and cell_of(trash) == cell:
            sentences = guide.sentences(trash["kind"])
            if "bonus" in trash:
                sentences = [f"Worth {trash['value']}, and {trash['bonus']:+} with what you carry.", *sentences]
            ui.tip(beside, guide.name(trash["kind"]), sentences)


def tip_clearing(camera: BoardCamera, cells: Iterable[Cell], boxes: Iterable[Box | None]) -> Clearing:
    """A corner of the board that leaves these cells and these boxes of the screen in view, or else the side panel."""
    corners = camera.area.grown(-6)
    below_the_status = corners._replace(top=_STATUS_BOTTOM, height=corners.bottom - _STATUS_BOTTOM)
    on_screen = [camera.box_on_screen(_with_step_count(cell)) for cell in cells]
    return Clearing(below_the_status, [*on_screen, *filter(None, boxes)], SIDE.grown(-8))


def _with_step_count(cell: Cell) -> Box:
    box = box_of(*cell)
    return Box(box.left - 20, box.top, box.width + 40, box.height + 22)


def banner_box(ui: Ui, words: str, camera: BoardCamera, state: YardState, *, in_a_week: bool) -> Box:
    """At the bottom, unless the player is there."""
    area = camera.area
    corner_is_taken = state["challenge"] or in_a_week
    box = advice_box(ui, words, area.x, _STATUS_BOTTOM if corner_is_taken else 4)
    cell = cell_if_present(player_in(state))
    _, player_y = camera.to_screen(*centre(*cell)) if cell else area.centre
    if player_y <= area.bottom - 200:
        margin = 50 if state["lesson"] else 4
        box = box._replace(top=area.bottom - box.height - margin)
    return box
