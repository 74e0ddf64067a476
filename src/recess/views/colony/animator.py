"""From the events of a move to the timeline."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from recess.engine.events import (
    Affected,
    Appeared,
    Attacked,
    Became,
    Breached,
    Cured,
    Died,
    Event,
    GroundChanged,
    Harvested,
    Healed,
    HeartsChanged,
    Hurt,
    Moved,
    Played,
    Pushed,
    Removed,
    Revived,
    Tried,
)
from recess.views.colony import tracks
from recess.views.colony.actors import Actor, Cast
from recess.views.colony.attacks import Attacks
from recess.views.colony.ground import GroundLayer
from recess.views.colony.layout import QUEEN_X, TunnelPlace
from recess.views.colony.poses import Pose
from recess.views.colony.reach import reach_of
from recess.views.colony.schedule import Schedule
from recess.views.colony.tracks import NOBODY, GroundChange, Harvest, PictureChange, Ring, RisingIcon
from recess.views.colony.travel import Travel
from recess.views.kit.decorations import RISING_TEXT, RisingText
from recess.views.kit.emblems import status_picture
from recess.views.kit.palette import CORAL, GOLD, LIME, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline

MOST_EVENTS = 1500
"""A move with more is shown only as everybody going to where they end up."""
_MOST_NUMBERS_AN_INSECT = 4
_MOST_ICONS_AN_INSECT = 3


class EventAnimator:
    """For one move."""

    def __init__(
        self,
        timeline: Timeline,
        cast: Cast,
        actors: Mapping[int, Actor],
        ground: GroundLayer,
        belongings: Mapping[int, Pose],
        events: Sequence[Event],
    ) -> None:
        self._timeline = timeline
        self._cast = cast
        self._actors = actors
        self._ground = ground
        self._fixtures = {**ground.poses, **belongings}
        self._events = events
        self._schedule = Schedule()
        self._travel = Travel(timeline, self._schedule, actors, cast.layout, self._events)
        self._attacks = Attacks(timeline, self._schedule, self._travel, self._fixtures)
        self._latest = Attacked(NOBODY, "", [])
        self._revivals = Counter(event.who for event in self._events if isinstance(event, Revived))
        self._armor: dict[int, int] = {}
        self._kinds: dict[int, str] = {}
        self._ground_kinds: dict[TunnelPlace, str] = {}
        self._numbers = Counter[int]()
        self._icons = Counter[int]()

    def animate(self) -> None:
        for index, event in enumerate(self._events):
            match event:
                case Moved(who):
                    self._travel.fly_on(who)
                case Attacked():
                    self._attack(event, index)
                case Harvested(who, food):
                    self._harvest(who, food)
                case HeartsChanged(_, hearts):
                    self._change_hearts(hearts)
                case GroundChanged(tunnel, place, kind):
                    self._change_ground(TunnelPlace(tunnel, place), kind)
                case Tried(who, _, worked) if pose := self._pose_of(who):
                    self._rise(who, RisingIcon(part("icons/dice"), pose, not worked), self._schedule.touched(who))
                case _ if actor := self._actors.get(getattr(event, "who", NOBODY)):
                    self._befall(event, actor)
        self._travel.settle()
        for trick in (actor for actor in self._actors.values() if actor.is_trick):
            self._fade(trick, self._schedule.touched(trick.id))

    def _befall(self, event: Event, actor: Actor) -> None:
        timeline = self._timeline
        maker = actor.costume.maker
        pose = self._travel.pose(actor)
        at = self._schedule.now
        match event:
            case Hurt(damage=damage):
                self._hurt(actor, damage)
            case Healed(armor=armor):
                at = self._schedule.touch(actor.id)
                self._change_armor(actor, armor, at)
                self._rise(actor.id, RisingIcon(part("icons/heart"), pose), at)
                self._number(actor, f"+{armor}", LIME, at)
                timeline.sound("heal", at, by=maker)
            case Affected(status=status):
                self._affect(actor, status)
            case Cured(status=status):
                self._rise(actor.id, RisingIcon(status_picture(self._cast.content, status), pose, True), at)
                timeline.sound("heal", at, by=maker)
            case Pushed(tunnel=tunnel, place=place):
                self._travel.push(actor, TunnelPlace(tunnel, place))
            case Became(kind=kind):
                self._become(actor, kind)
            case Died(cause=cause):
                self._die(actor, cause)
            case Revived():
                at = self._schedule.touch(actor.id)
                timeline.add(tracks.RING, actor.id, max(0, at - 0.2), 0.5, Ring(pose, LIME))
            case Removed():
                at = self._schedule.touched(actor.id)
                self._fade(actor, at)
                timeline.sound("remove", at, by=maker)
            case Played():
                self._play(actor)
            case Appeared(parent=parent):
                self._appear(actor, parent)
            case Breached():
                at = self._schedule.touch(actor.id)
                timeline.add(tracks.HOP, actor.id, at, 0.4)
                self._schedule.occupy(actor.id, at, 0.4)

    def _attack(self, event: Attacked, index: int) -> None:
        self._latest = event
        actor = self._actors.get(event.who)
        targets = self._known(event.targets)
        if actor is None or event.means == "reactions":
            effects = takewhile(lambda later: not isinstance(later, Attacked), self._events[index + 1 :])
            self._attacks.react(event.who, actor, targets, hurts=any(isinstance(each, Hurt) for each in effects))
        elif event.means == "explosions":
            self._attacks.explode(actor, targets)
        else:
            self._attacks.attack(actor, event.means, targets)

    def _hurt(self, actor: Actor, damage: int) -> None:
        at = self._schedule.now
        pose = self._travel.pose(actor)
        self._schedule.touch(actor.id)
        if actor.id not in self._latest.targets and (targets := self._known(self._latest.targets)):
            self._attacks.splash(targets, actor)
        self._change_armor(actor, -damage, at)
        self._timeline.add(tracks.HIT, actor.id, at, 0.16, pose)
        self._number(actor, f"-{damage}", WHITE if pose.flies else CORAL, at)
        self._timeline.sound("hit", at, by=actor.costume.maker)

    def _change_armor(self, actor: Actor, by: int, at: float) -> None:
        """Damage beyond the last of its armor is not held against one who revives."""
        old = self._armor.get(actor.id, actor.was["armor"])
        self._armor[actor.id] = max(0, old + by)
        self._timeline.add(tracks.ARMOR, actor.id, at, 0.01, self._armor[actor.id] - old)

    def _affect(self, actor: Actor, id: str) -> None:
        """An eater's own full stomach needs no sign, and nor does an aura that is only renewed."""
        content = self._cast.content
        at = self._schedule.now
        is_new = id not in actor.was["statuses"]
        if is_new:
            self._timeline.add(tracks.STATUS, actor.id, at, 0.01, id)
        status = content.statuses.get(id)
        if status and status.portrait.pose == "turned":
            self._travel.turn_round(actor)
        is_from_a_meal = self._latest.means == "eating" and self._latest.who == actor.id
        if is_from_a_meal or (self._latest.means == "reactions" and not is_new):
            return
        picture = status_picture(content, id) if status else part(f"icons/{id}")
        self._rise(actor.id, RisingIcon(picture, self._travel.pose(actor)), at)
        self._timeline.sound("status", at, by=actor.costume.maker)

    def _become(self, actor: Actor, kind: str) -> None:
        at = self._schedule.touch(actor.id)
        kinds = (self._kinds.get(actor.id, actor.was["kind"]), kind)
        old, new = (portrait(self._cast.content, actor.costume.maker.kind, each) for each in kinds)
        self._kinds[actor.id] = kind
        self._timeline.add(tracks.BECOME, actor.id, at, 0.4, PictureChange(old, new))
        self._timeline.add(tracks.PUFF, actor.id, at, 0.4, self._travel.pose(actor))
        self._timeline.sound("recruit", at, by=actor.costume.maker)
        self._schedule.occupy(actor.id, at, 0.4)

    def _die(self, actor: Actor, cause: str) -> None:
        at = self._schedule.touch(actor.id)
        self._timeline.sound("fall", at + 0.1, by=actor.costume.maker)
        if self._revivals[actor.id]:
            self._revivals[actor.id] -= 1
            self._timeline.add(tracks.FAINT, actor.id, at, 0.7)
            self._schedule.occupy(actor.id, at, 0.55)
        else:
            eater = self._pose_of(self._latest.who) if cause == "eating" else None
            self._timeline.add(tracks.LEAVE, actor.id, at, 0.4, eater)

    def _fade(self, actor: Actor, at: float) -> None:
        self._timeline.add(tracks.LEAVE, actor.id, at, 0.3, None)
        self._timeline.add(tracks.FADE, actor.id, at, 0.3)

    def _play(self, trick: Actor) -> None:
        at = self._schedule.now
        where = TunnelPlace(trick.insect["tunnel"], trick.insect["place"])
        self._timeline.add(tracks.ARRIVE, trick.id, at, 0.22)
        self._timeline.sound("deploy", at, by=trick.costume.maker)
        self._schedule.occupy(trick.id, at, 0.25)
        layout = self._cast.layout
        for zone in reach_of(layout, self._cast.as_it_is("ant", trick.insect).aims, "ant", where):
            self._timeline.add(tracks.SWEEP, trick.id, at + 0.1, 0.6, zone.box(layout))

    def _appear(self, actor: Actor, parent: int | None) -> None:
        entrance = TunnelPlace(actor.was["tunnel"], actor.was["place"])
        if parent is not None:
            at = self._schedule.touch(parent)
            self._travel.spring_from(actor, self._pose_of(parent) or actor.end, entrance, at)
        elif actor.end.flies:
            at = self._travel.enter(actor, entrance)
        else:
            at = 0
            self._travel.put_down(actor, entrance)
            self._schedule.occupy(actor.id, at, 0.22)
        self._timeline.add(tracks.ARRIVE, actor.id, at, 0.22)
        self._timeline.sound("buzz" if actor.end.flies else "deploy", at, by=actor.costume.maker)

    def _harvest(self, who: int, food: int) -> None:
        if pose := self._pose_of(who):
            at = self._schedule.touched(who)
            actor = self._actors.get(who)
            self._timeline.add(tracks.HOP, who, at, 0.3)
            self._timeline.add(tracks.HARVEST, who, at, 0.6, Harvest(food, pose), lingers=True)
            self._timeline.sound("harvest" if food > 0 else "toss", at, by=actor.costume.maker if actor else None)

    def _change_hearts(self, hearts: int) -> None:
        at = self._schedule.now
        floor = self._cast.layout.chamber_floor
        throne = Pose(QUEEN_X, floor - 120, 0, floor, flies=False)
        self._timeline.add(tracks.HEARTS, NOBODY, at, 0.5, hearts)
        self._rise(NOBODY, RisingIcon(part("icons/life" if hearts > 0 else "icons/life-lost"), throne), at)
        self._timeline.sound("heal" if hearts > 0 else "refuse", at)

    def _change_ground(self, at: TunnelPlace, kind: str) -> None:
        old = self._ground_kinds.get(at, self._ground.kinds_before[at])
        self._ground_kinds[at] = kind
        if old != kind:
            self._timeline.add(tracks.GROUND, NOBODY, self._schedule.now, 0.35, GroundChange(at, old, kind))
            self._timeline.add(tracks.RING, NOBODY, self._schedule.now, 0.4, Ring(self._ground.pose_at(at), GOLD))

    def _rise(self, who: int, icon: RisingIcon, at: float) -> None:
        """Several on one insect stand side by side."""
        earlier = self._icons[who]
        self._icons[who] += 1
        if earlier < _MOST_ICONS_AN_INSECT and not icon.over.hidden:
            over = icon.over._replace(x=icon.over.x + (0, 34, -34)[earlier])
            self._timeline.add(tracks.RISING_ICON, who, at, 0.6, icon._replace(over=over), lingers=True)

    def _number(self, actor: Actor, text: str, color: str, at: float) -> None:
        """Several on one insect fan out."""
        pose = self._travel.pose(actor)
        earlier = self._numbers[actor.id]
        self._numbers[actor.id] += 1
        if earlier < _MOST_NUMBERS_AN_INSECT and not pose.hidden:
            row, column = divmod(earlier, 2)
            number = RisingText(text, color, pose.x - 14 + 30 * column, pose.y - pose.size * 0.4 - 24 * row)
            self._timeline.add(RISING_TEXT, actor.id, at, 0.6, number, lingers=True)

    def _known(self, ids: Sequence[int]) -> list[Actor]:
        return [self._actors[id] for id in ids if id in self._actors]

    def _pose_of(self, id: int) -> Pose | None:
        """Of an insect, a trick, a piece of ground or of trash."""
        actor = self._actors.get(id)
        return self._travel.pose(actor) if actor else self._fixtures.get(id)
