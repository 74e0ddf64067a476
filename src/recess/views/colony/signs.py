"""What is shown beside an insect: its armor, its statuses, what it cannot do just now, and the size of its crowd."""

from functools import lru_cache
from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.colony import InsectState
from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.poses import Pose
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.emblems import status_picture
from recess.views.kit.geometry import Box
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LEAF, PLUM, STEEL, WHITE
from recess.views.kit.svg import document, part
from recess.views.kit.timeline import Timeline

_MOST_PIPS = 6
_MARK_ICONS = {"inspired": "inspired", "impostor": "help"}


class _Sign(NamedTuple):
    picture: str
    turns: int | None = None
    times: int = 1


def paint_signs(canvas: Canvas, content: Content, timeline: Timeline, actor: Actor, pose: Pose) -> None:
    """In a column. If it is too long, its end says how many more the tip has."""
    insect = actor.insect
    is_yet_to_change = timeline.has(tracks.BECOME, actor.id) and timeline.to_come(tracks.BECOME, actor.id)
    is_yet_to_be_hit = timeline.has(tracks.ARMOR, actor.id) and timeline.to_come(tracks.ARMOR, actor.id)
    armor = _armor_so_far(timeline, actor) if actor.gone or is_yet_to_change or is_yet_to_be_hit else insect["armor"]
    _paint_armor(canvas, actor.was if is_yet_to_change else insect, armor, pose)
    if not (insect["statuses"] or insect["marks"] or insect["resting"]):
        return
    signs = _signs(content, timeline, insect)
    most = 4 if pose.size >= 100 else 3
    shown, rest = cut_short(signs, most)
    x = pose.x - pose.size * (0.52 if pose.flies else 0.36)
    top = pose.y - pose.size * 0.26 - (12 if len(signs) > 2 else 0)
    for index, sign in enumerate(shown):
        y = top + 24 * index
        canvas.picture(sign.picture, x, y, 26)
        if sign.turns:
            canvas.text(str(sign.turns), x - 10, y + 8, 14, align="right", outline=True)
        if sign.times > 1:
            canvas.text(f"\N{MULTIPLICATION SIGN}{sign.times}", x + 10, y + 8, 13, GOLD, align="left", outline=True)
    if rest:
        canvas.text(f"+{len(rest)}", x, top + 24 * len(shown), 16, outline=True)


def _signs(content: Content, timeline: Timeline, insect: InsectState) -> list[_Sign]:
    signs = []
    on_their_way = {tween.data for tween in timeline.to_come(tracks.STATUS, insect["id"])}
    for id, left in insect["statuses"].items():
        if id not in on_their_way:
            turns = None if content.statuses[id].is_for_good(left) else left
            signs.append(_Sign(status_picture(content, id), turns, insect["stacks"].get(id, 1)))
    signs += [_Sign(part(f"icons/{_MARK_ICONS[mark]}")) for mark in insect["marks"] if mark in _MARK_ICONS]
    waits = insect["resting"].values()
    if any(waits):
        signs.append(_Sign(part("icons/resting"), min(filter(None, waits))))
    if None in waits:
        signs.append(_Sign(part("icons/used-up")))
    return signs


def paint_crowd_count(canvas: Canvas, pose: Pose, zoom: float) -> None:
    """Zoomed far out, the figures grow and leave no room for the word."""
    size = round(max(13, 12 / zoom))
    text = f"{pose.crowd} bees" if size < 20 else str(pose.crowd)
    armor_y = pose.y + pose.size * 0.42
    if armor_y + 20 < pose.floor:
        badge(canvas, text, pose.x + 14, armor_y + 20, size, GOLD)
    else:  # A large bee leaves no room under its armor.
        badge(canvas, text, pose.x + 60, armor_y - 4, size, GOLD)


def _armor_so_far(timeline: Timeline, actor: Actor) -> int:
    return max(0, actor.was["armor"] + sum(change.data for change in timeline.begun(tracks.ARMOR, actor.id)))


def _paint_armor(canvas: Canvas, insect: InsectState, armor: int, pose: Pose) -> None:
    full = insect["full_armor"]
    if pose.flies:
        color = CORAL
        y = pose.y + pose.size * 0.42
    else:
        color = STEEL if "container" in insect["marks"] else LEAF
        y = pose.floor + 16
    if full <= _MOST_PIPS:
        canvas.picture(_pips(armor, full, color), pose.x, y, 12 * full + 4)
    else:
        canvas.panel(Box.around(pose.x, y, 52, 20), INK, corner=10)
        canvas.picture(part("icons/armor"), pose.x - 15, y, 16, tint=color)
        canvas.text(str(armor), pose.x + 8, y, 14, WHITE if armor == full else CREAM, room=30)


@lru_cache(maxsize=128)
def _pips(armor: int, full: int, color: str) -> str:
    """Lost pips are smaller as well as darker."""
    width = 12 * full + 4
    markup = f'<rect width="{width}" height="14" rx="7" fill="{INK}"/>'
    for pip in range(full):
        look = f'r="4.5" fill="{color}"' if pip < armor else f'r="2.5" fill="{PLUM}"'
        markup += f'<circle cx="{8 + 12 * pip}" cy="7" {look}/>'
    return document(Box(0, 0, width, 14), markup)
