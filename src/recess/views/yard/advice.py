"""Advice over a yard: the challenge, the subject of the day, hints, and what a piece of trash is."""

from recess.content.catalog import Content
from recess.state.common import ChallengeState
from recess.state.yard import LessonState, LitterState, YardState
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import GOLD, WELL
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice, paint_challenge
from recess.views.yard.field import subject_sign
from recess.views.yard.layout import Cell, box_of, cell_if_present, cell_of, centre
from recess.views.yard.pockets import AboutTrash

_COUNTS = {
    "worth": "worth {} of {}",
    "lead": "lead {}%, need {}%",
    "meals": "{} of {} snacks",
    "mishaps": "mishaps {}, at most {}",
}


def paint_yard_challenge(ui: Ui, challenge: ChallengeState, area: Box, *, over: bool) -> None:
    counts = [_COUNTS[key].format(max(0, min(999, have)), goal) for key, (have, goal) in challenge["counts"].items()]
    mishaps, allowed = challenge["counts"].get("mishaps", (0, 0))
    paint_challenge(ui, challenge, "; ".join(counts), area.right - 8, 6, may_recover=mishaps <= allowed and not over)


def paint_lesson(canvas: Canvas, content: Content, lesson: LessonState, area: Box) -> None:
    box = Box(area.right - 338, area.bottom - 44, 330, 38)
    words = f"Today {content.subjects[lesson['subject']].name} counts {lesson['factor']} times"
    canvas.panel(box, WELL)
    canvas.picture(subject_sign(content, lesson["subject"]), box.left + 24, box.y, 30)
    canvas.text(words, box.left + 46, box.y, 17, GOLD, align="left", room=box.width - 56)


def offer_trash_tip(
    ui: Ui, content: Content, camera: BoardCamera, litter: list[LitterState], cell: Cell, about_trash: AboutTrash
) -> None:
    for trash in litter:
        if trash["kind"] and cell_of(trash) == cell:
            box = box_of(*cell)
            with_step_count = box._replace(height=box.height + 22)
            sentences = about_trash(trash["kind"])
            if "bonus" in trash:
                sentences = [f"Worth {trash['value']}, and {trash['bonus']:+} with what you carry.", *sentences]
            ui.tip(camera.box_on_screen(with_step_count), content.trash[trash["kind"]].name, sentences)


def paint_banner(ui: Ui, words: str, camera: BoardCamera, state: YardState, *, in_a_week: bool) -> None:
    """At the bottom, unless the player is there."""
    area = camera.area
    corner_is_taken = state["challenge"] or in_a_week
    box = advice_box(ui, words, area.x, 48 if corner_is_taken else 4)
    cell = cell_if_present(state["classmates"][state["seat"]])
    _, player_y = camera.to_screen(*centre(*cell)) if cell else area.centre
    if player_y <= area.bottom - 200:
        margin = 50 if state["lesson"] else 4
        box = box._replace(top=area.bottom - box.height - margin)
    paint_advice(ui, words, box)
