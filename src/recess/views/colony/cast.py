"""The insects of the last move, before and after it, and the timetable that leads from one to the other."""

from collections.abc import Sequence
from dataclasses import dataclass

from recess.content.catalog import Content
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
from recess.game import Json
from recess.views.colony.layout import ColonyLayout, Stand
from recess.views.kit.decorations import RISING_TEXT
from recess.views.kit.palette import CORAL, LIME, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline

# For each means of attack: the attacker's gesture, its seconds, when the blow lands, and the sound.
_ATTACKS = {
    "leaves": ("throw", 0.24, 0.40, "throw"),
    "strikes": ("jab", 0.26, 0.13, "strike"),
    "stings": ("jab", 0.26, 0.13, "sting"),
    "eating": ("lunge", 0.40, 0.15, "gulp"),
}
_MOST_STAGED = 1500


@dataclass(slots=True)
class Actor:
    insect: Json
    picture: str
    hat: str | None
    start: Stand
    end: Stand
    gone: bool


def cast_of(content: Content, layout: ColonyLayout, before: Json, after: Json) -> dict[int, Actor]:
    starts, ends = layout.stands(before), layout.stands(after)
    cast = {}
    for kind, key in (("ant", "ants"), ("bee", "bees")):
        for insect in [*before[key], *after[key]]:
            id, hat = insect["id"], content.things(kind)[insect["kind"]].portrait.hat
            start, end = starts.get(id) or ends[id], ends.get(id) or starts[id]
            picture = portrait(content, kind, insect["kind"])
            cast[id] = Actor(insect, picture, hat and part(f"hats/{hat}"), start, end, id not in ends)
    # In drawing order: a guest behind its container, and bees in front of both.
    return dict(sorted(cast.items(), key=lambda pair: (pair[1].end.flies, "container" in pair[1].insect["marks"])))


class EventAnimator:
    """Attacks of one sort play together, and each sort waits for the blows of the one before."""

    def __init__(self, timeline: Timeline, cast: dict[int, Actor], layout: ColonyLayout) -> None:
        self._timeline, self._cast, self._layout = timeline, cast, layout
        self._sort: tuple[str, bool] | None = None
        self._start = self._impact = 0.0
        self._moved_at: float | None = None
        self._eater: Actor | None = None
        self._numbers: dict[int, int] = {}

    def stage(self, events: Sequence[Event]) -> None:
        for event in events if len(events) <= _MOST_STAGED else ():
            if isinstance(event, Moved):
                self._moved_at = self._impact + (0.1 if self._impact else 0)
                self._sort = None
            elif actor := self._cast.get(getattr(event, "who", 0)):
                self._stage(event, actor.insect["id"], actor)
        settled = self._impact if self._moved_at is None else self._moved_at
        for id, actor in self._cast.items():
            if actor.start != actor.end and events:
                self._timeline.add("move", id, settled, 0.35 if actor.end.flies else 0.15)

    def _stage(self, event: Event, id: int, actor: Actor) -> None:
        timeline, at, stand = self._timeline, self._impact, actor.start
        match event:
            case Attacked(_, "explosions"):
                timeline.add("swell", id, max(0, at - 0.15), 0.15)
                timeline.add("blast", id, at, 0.35, stand)
                timeline.sound("explode", at)
            case Attacked(_, means, targets):
                self._attack(id, actor, means, [self._cast[target] for target in targets if target in self._cast])
            case Hurt(_, damage):
                timeline.add("armor", id, at, 0.01, -damage)
                timeline.add("hit", id, at, 0.16, stand)
                self._number(id, f"-{damage}", WHITE if stand.flies else CORAL)
                timeline.sound("hit", at)
            case Healed(_, armor):
                timeline.add("armor", id, at, 0.01, armor)
                timeline.add("sign", id, at, 0.6, ("heart", stand), lingers=True)
                self._number(id, f"+{armor}", LIME)
                timeline.sound("heal", at)
            case Affected(_, status) if status != "digest":
                timeline.add("sign", id, at, 0.6, (status, stand), lingers=True)
                timeline.sound("status", at)
            case Died(_, cause):
                timeline.add("leave", id, at, 0.4, self._eater if cause == "eating" else None)
                timeline.sound("fall", at + 0.1)
            case Removed():
                timeline.add("leave", id, 0, 0.3)
                timeline.sound("remove")
            case Harvested(_, food):
                timeline.add("hop", id, 0, 0.3)
                timeline.add("harvest", id, 0, 0.6, (food, stand), lingers=True)
                timeline.sound("harvest")
            case Appeared(_, parent):
                self._appear(id, actor, self._cast.get(parent or 0))
            case Breached():
                timeline.add("hop", id, at + 0.45, 0.5)

    def _attack(self, id: int, actor: Actor, means: str, targets: list[Actor]) -> None:
        gesture, length, lands, sound = _ATTACKS[means]
        if self._sort != (means, actor.start.flies):
            self._sort, self._start = (means, actor.start.flies), self._impact + (0.12 if self._impact else 0)
            self._impact = self._start + lands
        self._timeline.add(gesture, id, self._start, length)
        self._timeline.sound(sound, self._start)
        self._eater = actor
        for target in targets:
            if means == "leaves":
                self._timeline.add("leaf", id, self._start + 0.12, 0.28, (actor.start, target.start))
            elif abs(target.start.x - actor.start.x) > 80:
                self._timeline.add("ray", id, self._start, 0.3, (actor.start, target.start))

    def _appear(self, id: int, actor: Actor, parent: Actor | None) -> None:
        if parent:
            actor.start = actor.end._replace(x=parent.start.x, y=parent.start.y)
            self._timeline.add("arrive", id, self._impact, 0.25)
        elif actor.end.flies:
            actor.start = actor.end._replace(x=self._layout.mouth_x, y=actor.end.floor - 52)
            self._moved_at = self._impact if self._moved_at is None else self._moved_at
            self._timeline.add("arrive", id, self._moved_at, 0.25)
            self._timeline.sound("buzz", self._moved_at)
        else:
            self._timeline.add("arrive", id, 0, 0.22)
            self._timeline.sound("deploy")

    def _number(self, id: int, text: str, color: str) -> None:
        """Several on one insect fan out."""
        stand, earlier = self._cast[id].start, self._numbers.get(id, 0)
        self._numbers[id] = earlier + 1
        if earlier < 4 and not stand.hidden:
            note = (text, color, stand.x - 14 + 30 * (earlier % 2), stand.y - stand.size * 0.4 - 24 * (earlier // 2))
            self._timeline.add(RISING_TEXT, id, self._impact, 0.6, note, lingers=True)
