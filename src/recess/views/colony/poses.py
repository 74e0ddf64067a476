"""Where each insect stands or hovers in its place."""

from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.colony import ColonyState, InsectState
from recess.views.colony.danger import danger
from recess.views.colony.layout import ColonyLayout, TunnelPlace, by_place
from recess.views.kit.canvas import FEET
from recess.views.kit.geometry import Point


class Pose(NamedTuple):
    """The centre and size of an insect's picture."""

    x: float
    y: float
    size: float
    floor: float
    flies: bool
    rank: int = 0
    """How many bees in its place go before it, being more dangerous."""
    crowd: int = 0
    """How many bees share its place, if it is the first of several."""

    @property
    def hidden(self) -> bool:
        """It is one of a crowd, and only counted."""
        return self.rank > len(_FOLLOWERS)


class _Slot(NamedTuple):
    """From the middle of the floor."""

    right: int
    size: int


# By how many share the place.
_ANTS = {
    1: [_Slot(0, 108)],
    2: [_Slot(32, 68), _Slot(-10, 86)],
}
_FOLLOWERS = ((0.42, -0.2), (0.46, 0.24))
"""Right and down from the first bee of a crowd, in its sizes."""
_FOLLOWER_SCALE = 0.72
_SMALLEST_BEE = 42
_LARGEST_BEE = 146
_MIDDLING_DANGER = 8
_USUAL_DANGER = 3
_CHAMBER_X = 140


def poses_of(content: Content, layout: ColonyLayout, state: ColonyState) -> dict[int, Pose]:
    poses: dict[int, Pose] = {}
    ants_by_place = by_place(state["ants"])
    for at, ants in ants_by_place.items():
        poses |= _ant_poses(ants, *_spot(layout, at))
    for at, bees in by_place(state["bees"]).items():
        poses |= _bee_poses(content, bees, *_spot(layout, at), over_an_ant=at in ants_by_place)
    return poses


def lone_pose(layout: ColonyLayout, at: TunnelPlace, *, flies: bool) -> Pose:
    """Of one who has a place to itself."""
    x, floor = _spot(layout, at)
    if flies:
        return _front_pose(bee_size(_USUAL_DANGER), x, floor, over_an_ant=False)
    (slot,) = _ANTS[1]
    return Pose(x + slot.right, floor - slot.size * FEET, slot.size, floor, flies=False)


def _spot(layout: ColonyLayout, at: TunnelPlace) -> Point:
    """The middle of its floor."""
    return (_CHAMBER_X, layout.chamber_floor) if at.place < 0 else (layout.x(at.place), layout.floor(at.tunnel))


def _ant_poses(ants: list[InsectState], x: float, floor: float) -> dict[int, Pose]:
    return {
        ant["id"]: Pose(x + slot.right, floor - slot.size * FEET, slot.size, floor, flies=False)
        for ant, slot in zip(ants, _ANTS[len(ants)], strict=True)
    }


def _bee_poses(
    content: Content, bees: list[InsectState], x: float, floor: float, *, over_an_ant: bool
) -> dict[int, Pose]:
    """The most dangerous is in front, as large as if it were alone, and the next look over its shoulder."""
    dangers = {bee["id"]: danger(content, bee["kind"], bee["full_armor"]) for bee in bees}
    first, *others = sorted(bees, key=lambda bee: (-dangers[bee["id"]], -bee["armor"]))
    front = _front_pose(bee_size(dangers[first["id"]]), x, floor, over_an_ant=over_an_ant)
    if others:
        front = front._replace(x=front.x - (4 if over_an_ant else 16), crowd=len(bees))
    poses = {first["id"]: front}
    for rank, bee in enumerate(others, 1):
        right, down = _FOLLOWERS[(rank - 1) % len(_FOLLOWERS)]
        size = round(bee_size(dangers[bee["id"]]) * _FOLLOWER_SCALE)
        poses[bee["id"]] = Pose(front.x + right * front.size, front.y + down * front.size, size, floor, True, rank)
    return poses


def _front_pose(size: int, x: float, floor: float, *, over_an_ant: bool) -> Pose:
    """Over an ant it keeps to the right, so that the ant's face is seen. Above it is room for its sign."""
    if over_an_ant:
        return Pose(x + 24 + size * 0.32, floor - 106 + size * 0.28, size, floor, flies=True)
    return Pose(x + 6, floor - 64, size, floor, flies=True)


def bee_size(danger: float) -> int:
    """Of one who is in front. It grows ever more slowly, so that the largest still fits a tunnel."""
    return round(_SMALLEST_BEE + (_LARGEST_BEE - _SMALLEST_BEE) * danger / (danger + _MIDDLING_DANGER))
