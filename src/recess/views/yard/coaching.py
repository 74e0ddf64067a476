"""Advice over a yard: the controls, the challenge, hints, and what a walk would cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, WELL
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice, paint_challenge
from recess.views.yard.layout import Cell, box_of, cell_at, cell_of, centre
from recess.views.yard.markings import paint_steps

if TYPE_CHECKING:
    from recess.views.yard.screen import YardScreen

_COUNTS = {
    "worth": "worth {} of {}",
    "lead": "lead {}%, need {}%",
    "meals": "{} of {} snacks",
    "mishaps": "mishaps {}, at most {}",
}


def yard_controls(screen: YardScreen) -> list[tuple[str, str]]:
    state, key = screen.state, screen.window.keys.label
    first, teacher = state["classmates"][0]["name"], state["teacher"]["name"]
    rows = [("next", f"Steer {first} with the arrow keys, or click a cell to walk there. {key('pass')} waits.")]
    if screen.two_players:
        keys = ", ".join(key(f"second-{way}") for way in ("up", "left", "down", "right"))
        rows.append(("players", f"Steer {state['classmates'][1]['name']} with {keys}. {key('second-pass')} waits."))
    finds = "A heap is a surprise, and some things get eaten."
    if any(trash["kind"] for trash in state["litter"]):
        finds = "Trash shows its value. What lowers your IQ raises your grade."
        finds += f" Point at a piece, or press {key('page-on')}, to read about it."
    rows += [
        ("help", f"{finds} With full pockets the cheapest item goes."),
        ("star", f"Go in by the door and stand on a star at {teacher}'s desk. Hand in ({key('hand-in')}) walks there."),
    ]
    if state["bell"]:
        rows.append(("bell", "A project that comes after the bell counts half. Dots show where a rival is heading."))
    if state["minefield"]:
        rows.append(
            ("mine", "A number counts the mines in the eight cells around it. One costs time and your best item.")
        )
    if abilities := screen.content.teachers[state["teacher"]["kind"]].abilities():
        rows.append(
            (
                "whistle",
                f"{teacher}: {' '.join(abilities)}{' The red cells show where.' * bool(state['teacher']['watched'])}",
            )
        )
    return [*rows, ("bulb", f"{key('hint')} gives a hint, and {key('bot')} lets a bot play for you.")]


def paint_errand(screen: YardScreen, ui: Ui, cells: list[Cell]) -> None:
    """The length of a walk, and whether there would still be time to hand in."""
    if cells:
        left = screen.player["steps_left"]
        late = bool(left) and len(cells) + screen.steps_home.get(cells[-1], 0) > left
        paint_steps(ui.canvas, cells, *((CORAL, ", then late") if late else (CREAM, "")))


def paint_coaching(screen: YardScreen, ui: Ui) -> None:
    state, area = screen.state, screen.camera.area
    if challenge := state["challenge"]:
        counts = (
            _COUNTS[key].format(max(0, min(999, have)), goal) for key, (have, goal) in challenge["counts"].items()
        )
        mishaps, allowed = challenge["counts"].get("mishaps", (0, 0))
        paint_challenge(
            ui, challenge, "; ".join(counts), area.right - 8, 6, may_recover=mishaps <= allowed and not state["outcome"]
        )
    if lesson := state["lesson"]:
        box = Box(area.right - 338, area.bottom - 44, 330, 38)
        ui.canvas.panel(box, WELL)
        ui.canvas.icon("subject", box.left + 24, box.y, 30)
        words = f"Today {lesson['subject']} counts {lesson['factor']} times"
        ui.canvas.text(words, box.left + 46, box.y, 17, GOLD, align="left", room=box.width - 56)
    pointer = screen.camera.board_point(ui.pointer)
    cell = cell_at(state["ground"], pointer) if pointer and not screen.two_players else screen.inspected
    for trash in (each for each in state["litter"] if each["kind"] and cell_of(each) == cell):
        item, beside = screen.content.trash[trash["kind"]], box_of(*cell_of(trash))
        ui.tip(
            screen.camera.box_on_screen(beside._replace(height=beside.height + 22)),
            item.name,
            screen.playthrough.about_trash(trash["kind"]),
        )
    if (words := screen.hints.words(screen.state["prompt"]) or "") and not ui.disabled:
        box = advice_box(ui, words, area.x, 48 if challenge or screen.game is not screen.session.game else 4)
        y = area.y if screen.player["row"] is None else screen.camera.to_screen(*centre(*cell_of(screen.player)))[1]
        paint_advice(
            ui,
            words,
            box if y > area.bottom - 200 else box._replace(top=area.bottom - box.height - (50 if lesson else 4)),
        )
