"""Animating attacks and reactions, up to the moment at which they land."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.poses import Pose
from recess.views.colony.schedule import Schedule
from recess.views.colony.tracks import Ring, Trajectory
from recess.views.colony.travel import Travel
from recess.views.kit.palette import CORAL, GOLD
from recess.views.kit.staging import Maker
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline, Track


class _Style(NamedTuple):
    gesture: Track[None]
    seconds: float
    lands_after: float
    sound: str


_STYLES = {
    "leaves": _Style(tracks.THROW, 0.24, 0.40, "throw"),
    "strikes": _Style(tracks.JAB, 0.26, 0.13, "strike"),
    "stings": _Style(tracks.JAB, 0.26, 0.13, "sting"),
    "eating": _Style(tracks.LUNGE, 0.40, 0.15, "gulp"),
}
_MOST_SHOTS = 40
"""Of one reaction, which may reach the whole board."""


class Attacks:
    def __init__(self, timeline: Timeline, schedule: Schedule, travel: Travel, fixtures: Mapping[int, Pose]) -> None:
        self._timeline = timeline
        self._schedule = schedule
        self._travel = travel
        self._fixtures = fixtures
        self._heard: set[Maker] = set()

    def attack(self, actor: Actor, means: str, targets: Sequence[Actor]) -> None:
        style = _STYLES[means]
        projectile = actor.costume.projectile
        shots = self._shots(self._travel.pose(actor), targets, projectile)
        if projectile and means != "eating" and any(map(_is_far, shots)):
            means = "leaves"
            style = _STYLES[means]._replace(sound=style.sound)
        involved = [actor.id, *(target.id for target in targets)]
        start = self._schedule.begin((means, actor.start.flies), style.lands_after, involved)
        self._schedule.touch(actor.id)
        self._timeline.add(style.gesture, actor.id, start, style.seconds)
        self._timeline.sound(style.sound, start, by=actor.costume.maker)
        self._heard.add(actor.costume.maker)
        for shot in shots:
            if means == "leaves":
                self._timeline.add(tracks.LEAF_THROWN, actor.id, start + 0.12, 0.28, shot)
            elif _is_far(shot):
                self._timeline.add(tracks.RAY, actor.id, start, 0.3, shot)

    def explode(self, actor: Actor, targets: Sequence[Actor]) -> None:
        pose = self._travel.pose(actor)
        at = self._schedule.answer(0, [actor.id])
        self._timeline.add(tracks.SWELL, actor.id, max(0, at - 0.15), 0.15)
        self._timeline.add(tracks.BLAST, actor.id, at, 0.35, pose)
        self._timeline.sound("explode", at, by=actor.costume.maker)
        for shot in filter(_is_far, self._shots(pose, targets[:_MOST_SHOTS])):
            self._timeline.add(tracks.SPLASH, actor.id, at, 0.25, shot)

    def react(self, who: int, actor: Actor | None, targets: Sequence[Actor], *, hurts: bool) -> None:
        """Without an actor it is the doing of the ground, or of trash that is owned."""
        timeline = self._timeline
        source = self._travel.pose(actor) if actor else self._fixtures.get(who)
        others = [target for target in targets[:_MOST_SHOTS] if target is not actor]
        projectile = actor.costume.projectile if actor else None
        shots = self._shots(source, others, projectile) if source else []
        far = [shot for shot in shots if _is_far(shot)]
        start = self._schedule.answer(0.28 if far else 0.18, [who, *(target.id for target in targets)])
        landing = self._schedule.now
        self._schedule.touch(who)
        if source and not source.hidden:
            timeline.add(tracks.RING, who, start, 0.4, Ring(source, CORAL if hurts else GOLD))
        if actor:
            timeline.add(tracks.PULSE, who, start, 0.25)
        if actor and actor.is_trick and hurts and not projectile:
            timeline.sound("explode", landing, by=actor.costume.maker)
            for pose in {shot.target for shot in shots if not shot.target.hidden}:
                timeline.add(tracks.BLAST, who, landing, 0.35, pose)
            return
        if hurts and others:
            timeline.sound("strike", start, by=actor.costume.maker if actor else None)
        elif actor and not actor.is_trick and actor.costume.maker not in self._heard:
            # Once a move is enough for a kind, and a trick was heard as it was played.
            timeline.sound("react", start, by=actor.costume.maker)
            self._heard.add(actor.costume.maker)
        for shot in far:
            if hurts and not projectile:
                timeline.add(tracks.RAY, who, start + 0.1, 0.3, shot)
            else:
                spark = shot._replace(projectile=projectile or part("projectiles/spark"))
                timeline.add(tracks.LEAF_THROWN, who, start, 0.28, spark)

    def splash(self, targets: Sequence[Actor], bystander: Actor) -> None:
        """From the nearest of those who were aimed at."""
        end = self._travel.pose(bystander)
        start = min(map(self._travel.pose, targets), key=lambda pose: abs(pose.x - end.x) + abs(pose.y - end.y))
        self._timeline.add(tracks.SPLASH, bystander.id, max(0, self._schedule.now - 0.05), 0.25, Trajectory(start, end))

    def _shots(self, source: Pose, targets: Sequence[Actor], projectile: str | None = None) -> list[Trajectory]:
        return [Trajectory(source, self._travel.pose(target), projectile) for target in targets]


def _is_far(shot: Trajectory) -> bool:
    return abs(shot.target.x - shot.source.x) > 80 or shot.target.floor != shot.source.floor
