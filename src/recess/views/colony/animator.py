"""From the events of a move to the timeline."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.engine.events import (
    Affected,
    Appeared,
    Attacked,
    Breached,
    Died,
    Event,
    Harvested,
    Healed,
    Hurt,
    Moved,
    Removed,
)
from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.layout import ColonyLayout
from recess.views.colony.poses import Pose
from recess.views.colony.tracks import Harvest, RisingIcon, Shot
from recess.views.kit.decorations import RISING_TEXT, RisingText
from recess.views.kit.palette import CORAL, LIME, WHITE
from recess.views.kit.timeline import Timeline, Track


class _AttackStyle(NamedTuple):
    gesture: Track[None]
    seconds: float
    lands_after: float
    sound: str


class _Volley(NamedTuple):
    """Attacks that play together."""

    means: str
    by_bees: bool


_ATTACK_STYLES = {
    "leaves": _AttackStyle(tracks.THROW, 0.24, 0.40, "throw"),
    "strikes": _AttackStyle(tracks.JAB, 0.26, 0.13, "strike"),
    "stings": _AttackStyle(tracks.JAB, 0.26, 0.13, "sting"),
    "eating": _AttackStyle(tracks.LUNGE, 0.40, 0.15, "gulp"),
}
_MOST_EVENTS = 1500
_MOST_NUMBERS_AN_INSECT = 4


class EventAnimator:
    """Attacks of one sort play together, and each sort waits for the blows of the one before."""

    def __init__(self, timeline: Timeline, actors: Mapping[int, Actor], layout: ColonyLayout) -> None:
        self._timeline = timeline
        self._actors = actors
        self._layout = layout
        self._volley: _Volley | None = None
        self._volley_start = 0.0
        self._impact = 0.0
        """When the latest blows land."""
        self._moved_at: float | None = None
        self._last_attacker: Pose | None = None
        self._numbers = Counter[int]()

    def animate(self, events: Sequence[Event]) -> None:
        if not events:
            return
        if len(events) <= _MOST_EVENTS:
            for event in events:
                self._animate(event)
        settled = self._impact if self._moved_at is None else self._moved_at
        for actor in self._actors.values():
            if actor.start != actor.end:
                self._timeline.add(tracks.MOVE, actor.id, settled, 0.35 if actor.end.flies else 0.15)

    def _animate(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._moved_at = self._after_impact(0.1)
            self._volley = None
        elif actor := self._actors.get(getattr(event, "who", 0)):
            self._animate_actor(event, actor)

    def _animate_actor(self, event: Event, actor: Actor) -> None:
        timeline = self._timeline
        at = self._impact
        match event:
            case Attacked(means="explosions"):
                timeline.add(tracks.SWELL, actor.id, max(0, at - 0.15), 0.15)
                timeline.add(tracks.BLAST, actor.id, at, 0.35, actor.start)
                timeline.sound("explode", at, by=actor.maker)
            case Attacked(means=means, targets=targets):
                self._attack(actor, means, [self._actors[target] for target in targets if target in self._actors])
            case Hurt(damage=damage):
                timeline.add(tracks.ARMOR, actor.id, at, 0.01, -damage)
                timeline.add(tracks.HIT, actor.id, at, 0.16, actor.start)
                self._number(actor, f"-{damage}", WHITE if actor.start.flies else CORAL)
                timeline.sound("hit", at, by=actor.maker)
            case Healed(armor=armor):
                timeline.add(tracks.ARMOR, actor.id, at, 0.01, armor)
                timeline.add(tracks.RISING_ICON, actor.id, at, 0.6, RisingIcon("heart", actor.start), lingers=True)
                self._number(actor, f"+{armor}", LIME)
                timeline.sound("heal", at, by=actor.maker)
            case Affected(status=status) if status != "digest":
                timeline.add(tracks.RISING_ICON, actor.id, at, 0.6, RisingIcon(status, actor.start), lingers=True)
                timeline.sound("status", at, by=actor.maker)
            case Died(cause=cause):
                eater = self._last_attacker if cause == "eating" else None
                timeline.add(tracks.LEAVE, actor.id, at, 0.4, eater)
                timeline.sound("fall", at + 0.1, by=actor.maker)
            case Removed():
                timeline.add(tracks.LEAVE, actor.id, 0, 0.3, None)
                timeline.sound("remove", by=actor.maker)
            case Harvested(food=food):
                timeline.add(tracks.HOP, actor.id, 0, 0.3)
                timeline.add(tracks.HARVEST, actor.id, 0, 0.6, Harvest(food, actor.start), lingers=True)
                timeline.sound("harvest", by=actor.maker)
            case Appeared(parent=parent):
                self._appear(actor, self._actors.get(parent or 0))
            case Breached():
                timeline.add(tracks.HOP, actor.id, at + 0.45, 0.5)

    def _attack(self, actor: Actor, means: str, targets: list[Actor]) -> None:
        style = _ATTACK_STYLES[means]
        if actor.projectile and means != "eating" and any(_is_far(actor, target) for target in targets):
            means = "leaves"
            style = _ATTACK_STYLES[means]._replace(sound=style.sound)
        volley = _Volley(means, by_bees=actor.start.flies)
        if volley != self._volley:
            self._volley = volley
            self._volley_start = self._after_impact(0.12)
            self._impact = self._volley_start + style.lands_after
        start = self._volley_start
        self._timeline.add(style.gesture, actor.id, start, style.seconds)
        self._timeline.sound(style.sound, start, by=actor.maker)
        self._last_attacker = actor.start
        for target in targets:
            shot = Shot(actor.start, target.start, actor.projectile)
            if means == "leaves":
                self._timeline.add(tracks.LEAF_THROWN, actor.id, start + 0.12, 0.28, shot)
            elif _is_far(actor, target):
                self._timeline.add(tracks.RAY, actor.id, start, 0.3, shot)

    def _appear(self, actor: Actor, parent: Actor | None) -> None:
        if parent:
            actor.start = actor.end._replace(x=parent.start.x, y=parent.start.y)
            self._timeline.add(tracks.ARRIVE, actor.id, self._impact, 0.25)
        elif actor.end.flies:
            actor.start = actor.end._replace(x=self._layout.mouth_x, y=actor.end.floor - 52)
            if self._moved_at is None:
                self._moved_at = self._impact
            self._timeline.add(tracks.ARRIVE, actor.id, self._moved_at, 0.25)
            self._timeline.sound("buzz", self._moved_at, by=actor.maker)
        else:
            self._timeline.add(tracks.ARRIVE, actor.id, 0, 0.22)
            self._timeline.sound("deploy", by=actor.maker)

    def _number(self, actor: Actor, text: str, color: str) -> None:
        """Several on one insect fan out."""
        pose = actor.start
        earlier = self._numbers[actor.id]
        self._numbers[actor.id] += 1
        if earlier < _MOST_NUMBERS_AN_INSECT and not pose.hidden:
            row, column = divmod(earlier, 2)
            number = RisingText(text, color, pose.x - 14 + 30 * column, pose.y - pose.size * 0.4 - 24 * row)
            self._timeline.add(RISING_TEXT, actor.id, self._impact, 0.6, number, lingers=True)

    def _after_impact(self, pause: float) -> float:
        """If there has been none, there is nothing to wait for."""
        return self._impact + pause if self._impact else 0


def _is_far(actor: Actor, target: Actor) -> bool:
    return abs(target.start.x - actor.start.x) > 80
