"""Animating how insects come in, fly on and are pushed."""

from collections import Counter
from collections.abc import Mapping, Sequence

from recess.engine.events import Event, Moved, Pushed
from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.colony.poses import Pose, lone_pose
from recess.views.colony.schedule import Schedule
from recess.views.colony.tracks import Leg
from recess.views.kit.timeline import Timeline

_FLIGHT = 0.35
_SHUFFLE = 0.15
_PUSH = 0.3
_DROP = 90


class Travel:
    """Knows where everybody is at each point of the move."""

    def __init__(
        self,
        timeline: Timeline,
        schedule: Schedule,
        actors: Mapping[int, Actor],
        layout: ColonyLayout,
        events: Sequence[Event],
    ) -> None:
        self._timeline = timeline
        self._schedule = schedule
        self._actors = actors
        self._layout = layout
        self._poses: dict[int, Pose] = {}
        self._turned: set[int] = set()
        self._flight = 0
        """Counts the times that the bees have flown on."""
        self._legs_left = Counter(event.who for event in events if isinstance(event, Pushed))
        for event in events:
            if isinstance(event, Moved):
                self._legs_left.update(event.who)

    def pose(self, actor: Actor) -> Pose:
        return self._poses.get(actor.id) or actor.start

    def turn_round(self, actor: Actor) -> None:
        self._turned.add(actor.id)

    def fly_on(self, ids: Sequence[int]) -> None:
        self._flight += 1
        start = self._schedule.begin(self._flight, _FLIGHT)
        for actor in filter(None, map(self._actors.get, ids)):
            end = self._last_stop(actor) or self._next_place(actor)
            self._add(actor, Leg(self.pose(actor), end), start, _FLIGHT)

    def push(self, actor: Actor, to: TunnelPlace) -> None:
        end = self._last_stop(actor) or self._moved_to(actor, to)
        self._add(actor, Leg(self.pose(actor), end, arc=26), self._schedule.touch(actor.id), _PUSH)

    def enter(self, actor: Actor, at: TunnelPlace) -> float:
        """From the hive's mouth or through the roof, while the others fly on. Returns when."""
        start = self._schedule.begin(self._flight, _FLIGHT)
        end = self._first_stop(actor, at)
        if at.place == self._layout.length - 1:
            actor.start = end._replace(x=self._layout.mouth_x, y=end.floor - 52)
        else:
            actor.start = end._replace(y=end.y - _DROP)
        self._add(actor, Leg(actor.start, end), start, _FLIGHT)
        return start

    def spring_from(self, actor: Actor, parent: Pose, at: TunnelPlace, start: float) -> None:
        end = self._first_stop(actor, at)
        actor.start = end._replace(x=parent.x, y=parent.y)
        self._add(actor, Leg(actor.start, end, arc=30), start, _FLIGHT)

    def put_down(self, actor: Actor, at: TunnelPlace) -> None:
        actor.start = self._first_stop(actor, at)

    def settle(self) -> None:
        """Those who stay make room for each other, and those who are gone stay where they were last seen."""
        for actor in self._actors.values():
            pose = self.pose(actor)
            if actor.gone:
                actor.end = pose
            elif pose != actor.end:
                start = max(self._schedule.settled(actor.id), self._schedule.end - _FLIGHT)
                seconds = _FLIGHT if pose.flies else _SHUFFLE
                self._timeline.add(tracks.MOVE, actor.id, start, seconds, Leg(pose, actor.end))

    def _first_stop(self, actor: Actor, at: TunnelPlace) -> Pose:
        return self._moved_to(actor, at) if self._legs_left[actor.id] else actor.end

    def _last_stop(self, actor: Actor) -> Pose | None:
        """Counts a leg. None unless the state says where that ends."""
        self._legs_left[actor.id] -= 1
        return None if self._legs_left[actor.id] or actor.gone else actor.end

    def _next_place(self, actor: Actor) -> Pose:
        tunnel, place = self._layout.place_under(self.pose(actor).x, self.pose(actor).floor)
        step = 1 if actor.costume.turned or actor.id in self._turned else -1
        return self._moved_to(actor, TunnelPlace(tunnel, min(place + step, self._layout.length - 1)))

    def _moved_to(self, actor: Actor, at: TunnelPlace) -> Pose:
        pose = self.pose(actor)
        there = lone_pose(self._layout, at, flies=pose.flies)
        return pose._replace(x=there.x, y=there.floor - (pose.floor - pose.y), floor=there.floor, crowd=0)

    def _add(self, actor: Actor, leg: Leg, start: float, seconds: float) -> None:
        self._poses[actor.id] = leg.end
        self._timeline.add(tracks.MOVE, actor.id, start, seconds, leg)
        self._schedule.occupy(actor.id, start, seconds)
