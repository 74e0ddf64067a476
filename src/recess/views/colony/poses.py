"""Where each insect stands or hovers in its place."""

from typing import NamedTuple

from arcade.math import clamp

from recess.state.colony import ColonyState, InsectState
from recess.views.colony.layout import ColonyLayout, TunnelPlace, by_place
from recess.views.kit.canvas import FEET


class Pose(NamedTuple):
    """The centre and size of an insect's picture."""

    x: float
    y: float
    size: float
    floor: float
    flies: bool
    hidden: bool = False
    """It is one of a crowd that is shown as a count."""
    crowd: int = 0
    """That count, on the one bee that carries it."""


class _Slot(NamedTuple):
    """From the middle of the floor."""

    right: int
    up: int
    size: int


# By how many share the place.
_ANTS = {
    1: [_Slot(0, 0, 108)],
    2: [_Slot(32, 0, 68), _Slot(-10, 0, 86)],
}
_BEES = {
    1: [_Slot(8, 70, 86)],
    2: [_Slot(-16, 58, 66), _Slot(26, 98, 66)],
    3: [_Slot(-26, 80, 56), _Slot(28, 104, 56), _Slot(28, 52, 56)],
}
_BEES_OVER_AN_ANT = {
    1: [_Slot(40, 96, 66)],
    2: [_Slot(52, 58, 52), _Slot(34, 106, 52)],
    3: [_Slot(54, 46, 46), _Slot(48, 90, 46), _Slot(6, 116, 46)],
}
_MOST_BEES_SHOWN = max(_BEES)
_CHAMBER_X = 140


def poses_of(layout: ColonyLayout, state: ColonyState) -> dict[int, Pose]:
    poses: dict[int, Pose] = {}
    ants_by_place = by_place(state["ants"])
    for at, ants in ants_by_place.items():
        poses |= _ant_poses(ants, layout.x(at.place), layout.floor(at.tunnel))
    for at, bees in by_place(state["bees"]).items():
        swarms = _BEES_OVER_AN_ANT if at in ants_by_place else _BEES
        slots = swarms[min(len(bees), _MOST_BEES_SHOWN)]
        if at.place < 0:
            poses |= _bee_poses(bees, slots, _CHAMBER_X, layout.chamber_floor)
        else:
            poses |= _bee_poses(bees, slots, layout.x(at.place), layout.floor(at.tunnel))
    return poses


def lone_pose(layout: ColonyLayout, at: TunnelPlace, *, flies: bool) -> Pose:
    """Of one who has a place to itself."""
    x, floor = (_CHAMBER_X, layout.chamber_floor) if at.place < 0 else (layout.x(at.place), layout.floor(at.tunnel))
    (slot,) = _BEES[1] if flies else _ANTS[1]
    return Pose(x + slot.right, floor - (slot.up if flies else slot.size * FEET), slot.size, floor, flies)


def _ant_poses(ants: list[InsectState], x: float, floor: float) -> dict[int, Pose]:
    return {
        ant["id"]: Pose(x + slot.right, floor - slot.size * FEET, slot.size, floor, flies=False)
        for ant, slot in zip(ants, _ANTS[len(ants)], strict=True)
    }


def _bee_poses(bees: list[InsectState], slots: list[_Slot], x: float, floor: float) -> dict[int, Pose]:
    is_crowd = len(bees) > len(slots)
    if is_crowd:  # The toughest are the ones to see.
        bees = sorted(bees, key=lambda bee: -bee["full_armor"])
    poses = {}
    for rank, bee in enumerate(bees):
        slot = slots[rank % len(slots)]
        poses[bee["id"]] = Pose(
            x + slot.right,
            floor - slot.up,
            round(slot.size * _bulk(bee["full_armor"])),
            floor,
            flies=True,
            hidden=rank >= len(slots),
            crowd=len(bees) if is_crowd and rank == 0 else 0,
        )
    return poses


def _bulk(armor: int) -> float:
    largest = 1.3 if armor > 9 else 1.05
    return clamp(0.7 + 0.1 * armor, 0.75, largest)
