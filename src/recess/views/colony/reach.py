"""Which places an insect's abilities reach, and showing that on the floor."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from recess.content.definitions.terrain import Ground
from recess.state.colony import InsectState
from recess.views.colony.actors import Cast
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, GOLD, LIME
from recess.views.kit.svg import oval

_COLORS = {"ant": LIME, "bee": CORAL}


class Reaching(Protocol):
    """As much of an ability as says where it works."""

    @property
    def reach(self) -> tuple[int, int]: ...

    @property
    def tunnels(self) -> tuple[int, int]: ...


class Zone(NamedTuple):
    """A block of places, which is never empty."""

    tunnels: range
    places: range

    def box(self, layout: ColonyLayout) -> Box:
        first = layout.box(TunnelPlace(self.tunnels[0], self.places[0]))
        last = layout.box(TunnelPlace(self.tunnels[-1], self.places[-1]))
        return Box(first.left, first.top, last.right - first.left, last.bottom - first.top)

    def covers(self, other: "Zone") -> bool:
        return all(self.holds(TunnelPlace(other.tunnels[end], other.places[end])) for end in (0, -1))

    def holds(self, at: TunnelPlace) -> bool:
        return at.tunnel in self.tunnels and at.place in self.places


def reach_of(layout: ColonyLayout, aims: Sequence[Reaching], side: str, at: TunnelPlace) -> list[Zone]:
    """Without those that lie within another."""
    zones = dict.fromkeys(filter(None, (_reached(layout, _just(at), aim, side) for aim in aims)))
    return [zone for zone in zones if not any(other != zone and other.covers(zone) for other in zones)]


def splash_of(layout: ColonyLayout, aims: Sequence[Reaching], side: str, at: TunnelPlace) -> list[Zone]:
    """Where it spills beyond what is aimed at."""
    zones = []
    for aim in aims:
        splash = getattr(aim, "splash", None)
        if splash and (aimed := _reached(layout, _just(at), aim, side)):
            zones.append(_reached(layout, aimed, splash, side))
    return list(dict.fromkeys(filter(None, zones)))


def showcase(layout: ColonyLayout, aims: Sequence[Reaching]) -> TunnelPlace:
    """The first place from which an ant's reach is not cut off behind it or above it, but no further than midway."""
    splashes = [splash for aim in aims if (splash := getattr(aim, "splash", None))]
    up = max((-aim.tunnels[0] for aim in (*aims, *splashes)), default=0)
    behind = max((-aim.reach[0] for aim in aims), default=0)
    return TunnelPlace(max(0, min(up, layout.tunnels // 2, 1)), max(0, min(behind, layout.length // 2, 3)))


def paint_reach(
    canvas: Canvas, layout: ColonyLayout, view: Box, aims: Sequence[Reaching], side: str, at: TunnelPlace
) -> None:
    color = _COLORS[side]
    zones = reach_of(layout, aims, side, at)
    splashes = splash_of(layout, aims, side, at)
    for zone in zones:
        canvas.panel(zone.box(layout), color, rim="none", corner=16, opacity=0.14)
        canvas.panel(zone.box(layout), "none", rim=color, corner=16)
    for place in layout.places_in(view) if zones else ():
        spot = (layout.x(place.place), layout.floor(place.tunnel))
        if any(zone.holds(place) for zone in zones):
            canvas.picture(oval(color, 0.3, color), *spot, 88)
        elif any(zone.holds(place) for zone in splashes):
            canvas.picture(oval(GOLD, 0.3, GOLD), *spot, 64)
            canvas.icon("hit", spot[0], spot[1] - 22, 26, opacity=0.8)


def paint_reach_in(
    canvas: Canvas,
    cast: Cast,
    view: Box,
    at: TunnelPlace,
    ants: list[InsectState],
    bees: list[InsectState],
    ground: Ground,
) -> None:
    """Of all that is in a place. That a bee stings there, or the ground acts there, goes without saying."""
    of_ants: list[Reaching] = [aim for ant in ants for aim in cast.as_it_is("ant", ant).aims]
    of_ants += filter(_goes_beyond, (each for each in ground.reactions if each.target in (None, "places")))
    sorts = {(bee["kind"], *bee["stacks"].items()): bee for bee in bees}
    of_bees = [aim for bee in sorts.values() for aim in cast.as_it_is("bee", bee).aims if _goes_beyond(aim)]
    paint_reach(canvas, cast.layout, view, of_ants, "ant", at)
    paint_reach(canvas, cast.layout, view, of_bees, "bee", at)


def _goes_beyond(aim: Reaching) -> bool:
    return any((*aim.reach, *aim.tunnels, getattr(aim, "splash", None)))


def _just(at: TunnelPlace) -> Zone:
    return Zone(range(at.tunnel, at.tunnel + 1), range(at.place, at.place + 1))


def _reached(layout: ColonyLayout, zone: Zone, aim: Reaching, side: str) -> Zone | None:
    """All that an aim reaches from anywhere in a zone. Bees face the other way."""
    near, far = aim.reach
    along = (-far, -near) if side == "bee" else (near, far)
    tunnels = _widened(zone.tunnels, aim.tunnels, layout.tunnels)
    places = _widened(zone.places, along, layout.length)
    return Zone(tunnels, places) if tunnels and places else None


def _widened(span: range, by: tuple[int, int], limit: int) -> range:
    return range(max(0, span.start + by[0]), min(limit, span.stop + by[1]))
