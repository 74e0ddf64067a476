"""Drawing the insects: their gestures, their armor, and the signs that they carry."""

from functools import lru_cache

from arcade.easing import ease_in_out, ease_out_back

from recess.views.colony.cast import Actor
from recess.views.colony.layout import Stand
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breath, fade_out, shadow
from recess.views.kit.geometry import Box, between, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LEAF, PLUM, STEEL, WHITE
from recess.views.kit.svg import document, part
from recess.views.kit.timeline import Timeline

_MOST_PIPS = 6
_MARK_ICONS = {"inspired": "inspired", "impostor": "help"}


def paint_insects(canvas: Canvas, timeline: Timeline, actors: list[Actor], zoom: float, *, cheering: bool) -> None:
    """The actors come in drawing order."""
    shown = []
    for actor in actors:
        id = actor.insect["id"]
        stand = (
            _where(timeline, actor)
            if id in timeline.involved
            else None
            if actor.gone or actor.end.hidden
            else actor.end
        )
        if stand is None:
            continue
        _paint_shell(canvas, actor, stand)
        if leaving := actor.gone and timeline.progress("leave", id):
            _paint_leaving(canvas, timeline, actor, stand, leaving)
        else:
            _paint_living(canvas, timeline, actor, stand, cheering)
            shown.append((actor, stand))
    for actor, stand in shown:
        if timeline.progress("arrive", actor.insect["id"]) == 1:
            _paint_signs(canvas, timeline, actor, stand)
    size = round(max(16, 12 / zoom))
    for stand in (stand for _, stand in shown if stand.crowd):
        badge(canvas, f"{stand.crowd}{' bees' * (size < 20)}", stand.x + 4, stand.floor - 14, size, GOLD)


def _where(timeline: Timeline, actor: Actor) -> Stand | None:
    id, start, end = actor.insect["id"], actor.start, actor.end
    if timeline.progress("arrive", id) == 0 or (actor.gone and timeline.progress("leave", id) == 1):
        return None
    if (moved := timeline.travel("move", id)) in (0, 1):
        stand = end if moved else start
        return None if stand.hidden else stand
    x, y = between((start.x, start.y), (end.x, end.y), ease_in_out(moved))
    return None if start.hidden and end.hidden else end._replace(x=x, y=y)


def _paint_shell(canvas: Canvas, actor: Actor, stand: Stand) -> None:
    if not stand.flies and stand.size < 100:
        back = "container" not in actor.insect["marks"]
        x = stand.x + (6 if back else -36)
        canvas.figure(part("scenery/shell-back" if back else "scenery/shell-front"), x, stand.floor + 2, 112)


def _paint_living(canvas: Canvas, timeline: Timeline, actor: Actor, stand: Stand, cheering: bool) -> None:
    id = actor.insect["id"]
    air, arrived = breath(timeline, id), timeline.progress("arrive", id)
    x, lift, lean, grown, hit = _pose(timeline, id, stand) if id in timeline.involved else (stand.x, 0, 0, 1, 0)
    if cheering and not timeline.reduced_motion:
        lift += 18 * hump(min(1.0, (timeline.now - stand.x / 1100) % 1.2 / 0.4))
    shadow(canvas, stand.x, stand.floor, stand.size * (0.6 if stand.flies else 0.75), 0.5 if stand.flies else 1)
    if stand.flies:
        facing = -1 if "fright" in actor.insect["statuses"] else 1
        y = stand.y + 3 * air - lift
        canvas.picture(actor.picture, x, y, stand.size, scale=(grown * facing, grown), angle=lean, opacity=arrived)
    else:
        squash = 0.15 * hump(hit) - (0.05 if "digest" in actor.insect["statuses"] else 0.02) * air
        scale = (grown * (1 + squash / 2), grown * (1 - squash))
        feet = stand.y + stand.size * 56 / 128 - lift
        canvas.figure(actor.picture, x, feet, stand.size, scale=scale, angle=lean, opacity=arrived)


def _pose(timeline: Timeline, id: int, stand: Stand) -> tuple[float, float, float, float, float]:
    """Its x, how high it hops, its lean, its growth, and how far along a hit is."""
    ahead = -1 if stand.flies else 1
    throw, jab, lunge, hit = (timeline.motion(gesture, id) for gesture in ("throw", "jab", "lunge", "hit"))
    jabbed = -8 * hump(jab / 0.35) if jab < 0.35 else 24 * hump((jab - 0.35) / 0.65)
    lean = -10 * hump(2 * throw) if throw < 0.5 else 12 * hump(2 * throw - 1)
    grown = 1 if timeline.reduced_motion else ease_out_back(timeline.progress("arrive", id))
    grown *= 1 + 0.3 * timeline.motion("swell", id) + 0.15 * hump(lunge)
    x = stand.x + ahead * (jabbed + 26 * hump(lunge) - 8 * hump(hit))
    return x, 12 * hump(timeline.motion("hop", id)), ahead * lean, grown, hit


def _paint_leaving(canvas: Canvas, timeline: Timeline, actor: Actor, stand: Stand, part: float) -> None:
    eater = timeline.data("leave", actor.insect["id"])
    if timeline.reduced_motion:
        canvas.picture(actor.picture, stand.x, stand.y, stand.size, opacity=1 - part)
    elif eater:
        x, y = between((stand.x, stand.y), (eater.start.x + 18, eater.start.y + 6), min(1.0, 2 * part))
        canvas.picture(actor.picture, x, y, stand.size, scale=(max(0, 1 - 1.6 * part),) * 2, angle=200 * part)
    elif stand.flies:
        x, y = between((stand.x, stand.y), (stand.x + 22, stand.floor - 16), part**2, arc=14)
        canvas.picture(actor.picture, x, y, stand.size, angle=180 * min(1.0, 2 * part), opacity=fade_out(part))
    else:
        canvas.figure(actor.picture, stand.x, stand.floor, stand.size, scale=(1 + part / 3, 1 - part), opacity=1 - part)
        canvas.icon("puff", stand.x, stand.floor - 26, 84, grow=0.5 + 0.7 * part, opacity=hump(part))
        if actor.hat:
            x, y = between((stand.x, stand.y), (stand.x - 44, stand.floor + 8), part, arc=56)
            canvas.picture(actor.hat, x, y, stand.size, angle=-70 * part, opacity=fade_out(part))


def _paint_signs(canvas: Canvas, timeline: Timeline, actor: Actor, stand: Stand) -> None:
    insect = actor.insect
    armor = insect["armor"]
    if actor.gone:  # Its state is from before the move.
        armor += sum(beat.data for beat in timeline.begun("armor", insect["id"]))
    elif insect["id"] in timeline.involved:
        armor -= sum(beat.data for beat in timeline.to_come("armor", insect["id"]))
    color = CORAL if stand.flies else STEEL if "container" in insect["marks"] else LEAF
    y = stand.y + stand.size * 0.42 if stand.flies else stand.floor + 16
    if insect["full_armor"] <= _MOST_PIPS:
        canvas.picture(_pips(armor, insect["full_armor"], color), stand.x, y, 12 * insect["full_armor"] + 4)
    else:
        canvas.panel(Box.around(stand.x, y, 52, 20), INK, corner=10)
        canvas.picture(part("icons/armor"), stand.x - 15, y, 16, tint=color)
        canvas.text(str(armor), stand.x + 8, y, 14, WHITE if armor == insect["full_armor"] else CREAM, room=30)
    icons = [*insect["statuses"], *(_MARK_ICONS[mark] for mark in insect["marks"] if mark in _MARK_ICONS)]
    for index, icon in enumerate(icons):
        x, top = stand.x - stand.size * 0.36, stand.y - stand.size * 0.26 + 24 * index
        canvas.icon(icon, x, top, 26)
        if turns := insect["statuses"].get(icon):
            canvas.text(str(turns), x - 13, top + 8, 14, outline=True)


@lru_cache(maxsize=128)
def _pips(armor: int, full: int, color: str) -> str:
    """Lost pips are smaller as well as darker."""
    width = 12 * full + 4
    pips = (
        f'<circle cx="{8 + 12 * pip}" cy="7" r="{radius}" fill="{fill}"/>'
        for pip, (radius, fill) in enumerate((4.5, color) if pip < armor else (2.5, PLUM) for pip in range(full))
    )
    return document(Box(0, 0, width, 14), f'<rect width="{width}" height="14" rx="7" fill="{INK}"/>{"".join(pips)}')
