"""The painting behind a colony, for a board of any size."""

from collections.abc import Set

from recess.engine.rng import Rng
from recess.views.colony.layout import PLACE_WIDTH, ColonyLayout, TunnelPlace
from recess.views.kit.geometry import Box
from recess.views.kit.painting import Painting
from recess.views.kit.palette import CREAM, INK, NIGHT
from recess.views.landscape import Landscape

_ROOF = "#7c5445"
_WALL = "#a27a60"
_FLOOR = "#c39c72"
_STRATA = {0.38: "#61392f", 0.66: "#55312c", 0.93: "#482a29"}
"""By the share of the height at which each begins."""
_NIGHT_BLUE = "#171a4a"
_MOST_SPECKS = 1500


def colony_scenery(
    layout: ColonyLayout, pools: Set[TunnelPlace], view: Box, backdrop: bytes | None, *, at_night: bool
) -> str:
    painting = Painting(view)
    if backdrop:
        painting.cover(backdrop)
        _lanes(painting, layout, pools)
        return painting.svg()
    rng = Rng(1)
    _earth(painting)
    if at_night:
        _nightfall(painting)
    _burrow(painting, layout, rng)
    _places(painting, layout, pools, rng)
    _hive(painting, layout, rng)
    return painting.svg()


def _lanes(painting: Painting, layout: ColonyLayout, pools: Set[TunnelPlace]) -> None:
    """Over a mod's backdrop: only what is needed to read the board, and clear enough to let that show."""
    for tunnel in range(layout.tunnels):
        floor = layout.floor(tunnel)
        width = layout.mouth_x - 160
        lane = f"M200 {floor - 116}h{width}q24 0 24 24v84q0 24 -24 24h{-width}q-24 0 -24 -24v-84q0 -24 24 -24Z"
        painting.path(lane, NIGHT, opacity=0.3)
        painting.stroke(lane, CREAM, 2, opacity=0.35)
        for place in range(layout.length):
            if (tunnel, place) in pools:
                painting.place("surfaces/pool", layout.x(place), floor - 2, 126)
            else:
                painting.ellipse(layout.x(place), floor - 1, 42, 7, CREAM, 0.4)
        painting.ellipse(layout.mouth_x, floor - 48, 34, 54, CREAM, 0.35)
        painting.ellipse(layout.mouth_x, floor - 48, 30, 50, NIGHT, 0.9)
    painting.ellipse(90, layout.chamber_floor, 58, 11, NIGHT, 0.33)


def _earth(painting: Painting) -> None:
    rng = Rng(1)
    _soil(painting, rng)
    _lawn(painting, rng)
    painting.vignette()


def _nightfall(painting: Painting) -> None:
    """Over the lawn and the soil. The burrow is painted after it, and so looks lit."""
    view = painting.view
    painting.path(f"M{view.left} 0H{view.right + 1}V{view.bottom}H{view.left}Z", _NIGHT_BLUE, opacity=0.45)
    painting.path(f"M{view.left} 0H{view.right + 1}V44H{view.left}Z", _NIGHT_BLUE, opacity=0.55)
    rng = Rng(2)
    for x in range(int(view.left), int(view.right), 70):
        painting.ellipse(x + rng.below(50), rng.between(3, 13), 1.5, 1.5, CREAM, 0.9)


def _soil(painting: Painting, rng: Rng) -> None:
    view = painting.view
    painting.rect(view, "#6b4034")
    for depth, color in _STRATA.items():
        waves = "t320 0" * int(view.width // 320)
        painting.path(f"M{view.left} {view.height * depth}q160 -26 320 0{waves}V{view.bottom}H{view.left}Z", color)
    for _ in range(min(_MOST_SPECKS, int(view.width * view.height / 3200))):
        x, y = view.left + rng.below(int(view.width)), rng.between(70, int(view.bottom))
        size = rng.between(2, 7)
        painting.ellipse(x, y, size * 1.4, size, rng.pick(("#7d5040", "#462826")), 0.8)
    painting.place("junk/key", 70, 112, 46, angle=-30, opacity=0.35)
    painting.place("junk/bone", 56, view.bottom - 72, 50, opacity=0.35)


def _lawn(painting: Painting, rng: Rng) -> None:
    view = painting.view
    left = int(view.left)
    right = int(view.right)
    painting.rect(Box(left, 0, view.width + 1, 44), "#a9d3d6")
    for x in range(left, right + 130, 130):
        painting.path(f"M{x - 84} 44a84 {rng.between(32, 44)} 0 0 1 168 0z", "#8bb99f")
    painting.stroke(f"M{left} 22H{right}", "#b4cdb4", 3)
    painting.stroke("".join(f"M{x} 15v28" for x in range(left + 6, right, 26)), "#b4cdb4", 7)
    painting.place("scenery/school-far", right - 240, 22, 240)
    for x in range(left + 90, right, 240):
        painting.place("scenery/root", x, 74, 40)
    heights = [rng.between(5, 12) for _ in range(left, right + 48, 24)]
    tufts = "".join(f"q4 -2 5 {-height}q3 {height} 6 {height}h13" for height in heights)
    scallops = "q-20 16 -40 0" * int(view.width // 40 + 4)
    painting.path(f"M{left - 10} 38{tufts}v14{scallops}Z", "#7aa85a", INK, 3)


def _burrow(painting: Painting, layout: ColonyLayout, rng: Rng) -> None:
    floors = [layout.floor(tunnel) for tunnel in range(layout.tunnels)]
    throne = layout.chamber_floor
    passages = "".join(
        f"M190 {floor - 46}Q104 {floor - 46} 104 {(floor - 46 + throne - 40) / 2}V{throne - 40}" for floor in floors
    )
    rooms = [_tunnel(layout, floor, rng) for floor in floors]
    # With an odd number of tunnels the chamber opens straight into the middle one.
    side = f"172 {throne - 102}V{throne + 22}" if layout.tunnels % 2 else f"150 {throne}q0 22 -18 22"
    rooms.append(f"M12 {throne + 2}C6 {throne - 188} 156 {throne - 180} {side}H30q-18 0 -18 -20Z")
    painting.stroke(passages, INK, 60)
    for room in rooms:
        painting.path(room, INK, INK, 9)
    painting.stroke(passages, _ROOF, 51)
    for index, (room, floor) in enumerate(zip(rooms, [*floors, throne + 6], strict=True)):
        painting.add(f'<clipPath id="room{index}"><path d="{room}"/></clipPath><g clip-path="url(#room{index})">')
        painting.path(room, _ROOF)
        painting.add(f'<path d="{room}" fill="{_WALL}" transform="translate(0 15)"/>')
        painting.rect(Box(0, floor - 12, layout.mouth_x + 60, 40), _FLOOR)
        painting.stroke(f"M0 {floor - 12}H{layout.mouth_x + 60}", "#86604b", 2)
        painting.add("</g>")
    painting.place("scenery/cushion", 90, throne + 4, 128)


def _places(painting: Painting, layout: ColonyLayout, pools: Set[TunnelPlace], rng: Rng) -> None:
    for tunnel in range(layout.tunnels):
        floor = layout.floor(tunnel)
        for place in range(layout.length):
            x = layout.x(place)
            painting.ellipse(x + rng.between(-36, 36), floor - rng.between(30, 80), 6, 4, "#8f6852")
            painting.stroke(f"M{x + 57} {floor - 118}q-4 10 1 26", "#5d3a32", 3)
            painting.stroke(f"M{x + 57} {floor - 9}v22", _WALL, 2)
            if (tunnel, place) in pools:
                painting.place("surfaces/pool", x, floor - 2, 126)
            else:
                painting.ellipse(x, floor - 1, 42, 7, "#dab98a")


def _tunnel(layout: ColonyLayout, floor: float, rng: Rng) -> str:
    roof = "".join(f"q{PLACE_WIDTH / 2} {-rng.between(14, 21)} {PLACE_WIDTH} 0" for _ in range(layout.length))
    return f"M183 {floor - 116}{roof}h110v132H190q-30 0 -30 -36v-50q0 -46 23 -46Z"


def _hive(painting: Painting, layout: ColonyLayout, rng: Rng) -> None:
    left, top = layout.mouth_x - 30, layout.floor(0) - 136
    right, bottom = painting.view.right + 10, layout.floor(layout.tunnels - 1) + 36
    outline = f"M{right} {top}H{left + 90}q-90 0 -90 80V{bottom - 70}q0 70 90 70H{right}Z"
    painting.add(f'<clipPath id="hive"><path d="{outline}"/></clipPath><g clip-path="url(#hive)">')
    painting.path(outline, "#d9a13c")
    for row, y in enumerate(range(int(top), int(bottom) + 30, 29)):
        for x in range(int(left) - 17 * (row % 2), int(right) + 34, 34):
            wax = rng.pick(("#b57a2e", "#c88d33", "#dba541", "#dba541", "#f0c25a"))
            painting.path(f"M{x} {y - 17}l15 9v17l-15 9l-15 -9v-17z", wax, "#b57a2e", 1)
    painting.add("</g>")
    painting.stroke(outline, INK, 5)
    for tunnel in range(layout.tunnels):
        painting.place("scenery/hive-mouth", layout.mouth_x, layout.floor(tunnel) - 46, 76)


EARTH = Landscape(_earth, trail_edge=_ROOF, trail_middle=_WALL)
