"""What is shown beside an insect: its armor, its statuses, and the size of its crowd."""

from functools import lru_cache

from recess.state.colony import InsectState
from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.poses import Pose
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LEAF, PLUM, STEEL, WHITE
from recess.views.kit.svg import document, part
from recess.views.kit.timeline import Timeline

_MOST_PIPS = 6
_MARK_ICONS = {"inspired": "inspired", "impostor": "help"}


def paint_signs(canvas: Canvas, timeline: Timeline, actor: Actor, pose: Pose) -> None:
    _paint_armor(canvas, actor.insect, _armor_now(timeline, actor), pose)
    statuses = actor.insect["statuses"]
    marks = [_MARK_ICONS[mark] for mark in actor.insect["marks"] if mark in _MARK_ICONS]
    for index, icon in enumerate([*statuses, *marks]):
        x, y = pose.x - pose.size * 0.36, pose.y - pose.size * 0.26 + 24 * index
        canvas.icon(icon, x, y, 26)
        if turns := statuses.get(icon):
            canvas.text(str(turns), x - 13, y + 8, 14, outline=True)


def paint_crowd_count(canvas: Canvas, pose: Pose, zoom: float) -> None:
    """Zoomed far out, the figures grow and leave no room for the word."""
    size = round(max(16, 12 / zoom))
    text = f"{pose.crowd} bees" if size < 20 else str(pose.crowd)
    badge(canvas, text, pose.x + 4, pose.floor - 14, size, GOLD)


def _armor_now(timeline: Timeline, actor: Actor) -> int:
    armor = actor.insect["armor"]
    if actor.gone:  # Its state is from before the move.
        return armor + sum(change.data for change in timeline.begun(tracks.ARMOR, actor.id))
    if actor.id in timeline.involved:
        return armor - sum(change.data for change in timeline.to_come(tracks.ARMOR, actor.id))
    return armor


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
