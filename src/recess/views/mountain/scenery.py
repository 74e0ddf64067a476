"""The night sky, and a mountain cut to fit its caves."""

from recess.engine.rng import Rng
from recess.views.kit.geometry import Box, Point
from recess.views.kit.painting import Painting
from recess.views.kit.palette import CREAM, INK
from recess.views.mountain.layout import MountainLayout

_MOST_CORNERS = 200
_MOST_SPECKS = 600
_SLOPE = 0.36


def mountain_scenery(layout: MountainLayout, view: Box, backdrop: bytes | None) -> str:
    painting = Painting(view)
    if backdrop:
        painting.cover(backdrop)
        return painting.svg()
    rng = Rng(3)
    _sky(painting, rng)
    left = _flank(layout, view, -1, rng)
    right = _flank(layout, view, 1, rng)
    outline = "M" + "L".join(f"{x} {y}" for x, y in [*reversed(left), (0, 12), *right]) + "Z"
    painting.add(f'<clipPath id="rock"><path d="{outline}"/></clipPath><g clip-path="url(#rock)">')
    _rock(painting, rng)
    painting.add("</g>")
    painting.stroke(outline, INK, 5)
    for x, y in [*left[2:-1], *right[2:-1]]:
        painting.place("scenery/pine", x, y - 16, rng.between(34, 48))
    foot = view.bottom
    painting.path(
        f"M{view.left} {foot - 30}Q{view.x} {foot + 8} {view.right} {foot - 30}V{foot}H{view.left}Z", "#2f4a4c"
    )
    painting.place("scenery/school-night", view.right - 40, foot - 46, 60)
    painting.vignette()
    return painting.svg()


def _sky(painting: Painting, rng: Rng) -> None:
    view = painting.view
    painting.add(
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#232048"/>'
        '<stop offset=".55" stop-color="#6b4a80"/><stop offset="1" stop-color="#e8926e"/></linearGradient>'
    )
    painting.rect(view, "url(#sky)")
    for _ in range(90):
        size = rng.pick((1, 1, 1.5, 2))
        x, y = view.left + rng.below(int(view.width)), rng.below(int(view.height * 0.4))
        painting.ellipse(x, y, size, size, CREAM, 0.7)
    painting.place("scenery/moon", view.right - 130, 230, 100)
    painting.place("scenery/bat", view.right - 230, 200, 34)
    painting.place("scenery/bat", view.right - 196, 266, 48)
    painting.place("scenery/bat", view.right - 66, 296, 38)
    painting.place("scenery/cloud", view.left + 140, 230, 160)
    painting.place("scenery/cloud", view.right - 110, 360, 160)
    peaks = ((0, 0.56), (0.07, 0.42), (0.14, 0.52), (0.21, 0.46), (0.5, 0.83), (0.8, 0.46), (0.88, 0.36), (1, 0.56))
    ridge = "L".join(f"{view.left + x * view.width} {y * view.height}" for x, y in peaks)
    painting.path(f"M{ridge}V{view.bottom}H{view.left}Z", "#514070")


def _flank(layout: MountainLayout, view: Box, side: int, rng: Rng) -> list[Point]:
    """Down one side, never inward, and clear of every cave."""
    corners: list[Point] = [(side * 64, 52)]
    for row in layout.rows:
        outermost = row[0] if side < 0 else row[-1]
        x, y = layout.centres[outermost]
        last_x, last_y = corners[-1]
        steady = side * last_x + _SLOPE * (y - 58 - last_y)
        corners.append((side * max(side * x + 96 + rng.below(18), steady), y - 58))
    x, y = corners[-1]
    corners.append((x + side * 0.55 * (view.bottom + 10 - y), view.bottom + 10))
    if len(corners) < _MOST_CORNERS:
        return corners
    stride = 1 + len(corners) // _MOST_CORNERS
    return [*corners[::stride], corners[-1]]


def _rock(painting: Painting, rng: Rng) -> None:
    view = painting.view
    painting.rect(view, "#625a82")
    painting.path(f"M0 0L50 {view.height * 0.4}L-20 {view.height * 0.7}L40 {view.bottom}H{view.right}V0Z", "#575075")
    waves = "t240 0" * min(40, int(view.width // 240))
    for y in range(196, int(min(view.bottom, 6000)), 110):
        painting.stroke(f"M{view.left} {y}q120 -24 240 0{waves}", "#4d4668", 10, opacity=0.45)
    for _ in range(min(_MOST_SPECKS, int(view.width * view.height / 4000))):
        x, y = view.left + rng.below(int(view.width)), rng.between(120, int(view.bottom))
        painting.path(f"M{x} {y}l7 -7l9 3l2 7z", rng.pick(("#463f60", "#7a7296")))
    painting.path("M-400 0H400V116H130L96 104L70 80L36 92L0 70L-34 92L-66 80L-94 112H-400Z", "#e9ecf7", INK, 3)
    painting.path("M0 12L12 76L36 90L70 78L96 102L130 112L70 40Z", "#b9bfdc")
