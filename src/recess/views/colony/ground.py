"""The ground of each place, as it changes during a game."""

from recess.content.catalog import Content
from recess.content.definitions.look import GroundLook
from recess.content.definitions.terrain import ground_by_place
from recess.state.colony import ColonyState
from recess.views.colony import tracks
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.colony.poses import Pose
from recess.views.kit.canvas import Canvas
from recess.views.kit.emblems import ground_picture
from recess.views.kit.geometry import Box
from recess.views.kit.timeline import Timeline

_EARTH = GroundLook(body="earth")
_POOL = GroundLook(body="pool")
_WIDTH = 126


class GroundLayer:
    """Bare earth and pools are part of the scenery, which costs nothing a frame. The rest is drawn over that."""

    def __init__(self, content: Content, layout: ColonyLayout, state: ColonyState) -> None:
        self._content = content
        self._layout = layout
        self._listed = state["ground"]
        self.kinds = _kinds(state)
        self.kinds_before = self.kinds
        self.pools = self._looking_like(_POOL)
        """Those for the scenery. Once one of them has changed there are none, so that it is made again only once."""
        self.poses: dict[int, Pose] = {}
        """By id, of the pieces that could act in the last move."""
        self._drawn = self._pictures()

    def follow(self, state: ColonyState) -> None:
        self.kinds_before = self.kinds
        self.poses = {
            ground["id"]: self.pose_at(TunnelPlace(ground["tunnel"], ground["place"]))
            for ground in (*self._listed, *state["ground"])
        }
        if state["ground"] != self._listed:
            self._listed = state["ground"]
            self.kinds = _kinds(state)
            if not self.pools <= self._looking_like(_POOL):
                self.pools = frozenset()
            self._drawn = self._pictures()

    def is_bare(self, at: TunnelPlace) -> bool:
        ground = self._content.grounds[self.kinds[at]]
        return ground.portrait == _EARTH and not ground.abilities()

    def pose_at(self, at: TunnelPlace) -> Pose:
        floor = self._layout.floor(at.tunnel)
        return Pose(self._layout.x(at.place), floor - 12, 80, floor, flies=False)

    def paint(self, canvas: Canvas, timeline: Timeline, view: Box) -> None:
        changing = self._changing(timeline)
        near = view.grown(_WIDTH)
        for at, picture in self._drawn.items():
            if at not in changing and near.holds(self._layout.x(at.place), self._layout.floor(at.tunnel)):
                self._paint(canvas, at, picture, 1)
        for at, (change, done) in changing.items():
            for kind, opacity in ((change.old, 1 - done), (change.new, done)):
                if opacity and self._content.grounds[kind].portrait != _EARTH:
                    self._paint(canvas, at, ground_picture(self._content, kind), opacity)

    def _changing(self, timeline: Timeline) -> dict[TunnelPlace, tuple[tracks.GroundChange, float]]:
        """For each place that has yet to settle, the change that is under way or else the next."""
        changing = {
            tween.data.at: (tween.data, 0.0) for tween in reversed(timeline.to_come(tracks.GROUND, tracks.NOBODY))
        }
        return changing | {tween.data.at: (tween.data, done) for tween, done in timeline.playing(tracks.GROUND)}

    def _paint(self, canvas: Canvas, at: TunnelPlace, picture: str, opacity: float) -> None:
        canvas.picture(picture, self._layout.x(at.place), self._layout.floor(at.tunnel) - 2, _WIDTH, opacity=opacity)

    def _looking_like(self, look: GroundLook) -> frozenset[TunnelPlace]:
        ids = {id for id, ground in self._content.grounds.items() if ground.portrait == look}
        return frozenset(at for at, kind in self.kinds.items() if kind in ids)

    def _pictures(self) -> dict[TunnelPlace, str]:
        in_the_scenery = self.pools | self._looking_like(_EARTH)
        return {at: ground_picture(self._content, kind) for at, kind in self.kinds.items() if at not in in_the_scenery}


def _kinds(state: ColonyState) -> dict[TunnelPlace, str]:
    return {TunnelPlace(*at): kind for at, kind in ground_by_place(state).items()}
