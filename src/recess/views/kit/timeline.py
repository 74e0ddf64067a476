"""Animation as a timetable. The game has already moved on; a timeline only says how to draw the way there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar, overload

from recess.views.kit.staging import Maker

T = TypeVar("T")


class Track(Generic[T]):
    """One sort of animation, such as a leaf in flight. `T` is what its tweens carry for the painter."""


class Tween(NamedTuple, Generic[T]):
    who: int
    start: float
    length: float
    data: T
    lingers: bool


class _Sound(NamedTuple):
    name: str
    maker: Maker | None
    start: float
    lingers: bool


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        """Things fade, and nothing travels, shakes or flashes."""
        self.involved: dict[int, set[Track[Any]]] = {}
        """Whoever has tweens that do not linger, and on which tracks; the rest are only standing about."""
        self._end = 0.0
        self._tweens: defaultdict[Track[Any], dict[int, list[Tween[Any]]]] = defaultdict(dict)
        self._sounds: set[_Sound] = set()

    @property
    def over(self) -> bool:
        return self.now >= self._end

    @overload
    def add(self, track: Track[None], who: int, delay: float, length: float, *, lingers: bool = False) -> None: ...

    @overload
    def add(
        self, track: Track[T], who: int, delay: float, length: float, data: T, *, lingers: bool = False
    ) -> None: ...

    def add(
        self, track: Track[Any], who: int, delay: float, length: float, data: object = None, *, lingers: bool = False
    ) -> None:
        """A tween that lingers goes on through later moves, and nothing waits for it."""
        tween = Tween(who, self.now + delay, length, data, lingers)
        self._tweens[track].setdefault(who, []).append(tween)
        if not lingers:
            self.involved.setdefault(who, set()).add(track)
            self._end = max(self._end, tween.start + length)

    def sound(self, name: str, delay: float = 0, *, by: Maker | None = None, lingers: bool = False) -> None:
        self._sounds.add(_Sound(name, by, self.now + delay, lingers))

    def advance(self, seconds: float) -> set[tuple[str, Maker | None]]:
        """Returns the sounds that are due."""
        self.now += seconds
        due = {sound for sound in self._sounds if sound.start <= self.now}
        self._sounds -= due
        return {(sound.name, sound.maker) for sound in due}

    def finish(self) -> None:
        """At once, apart from what lingers."""
        self._end = self.now
        self.involved.clear()
        self._sounds = {sound for sound in self._sounds if sound.lingers}
        for by_who in self._tweens.values():
            for who, tweens in list(by_who.items()):
                by_who[who] = [tween for tween in tweens if tween.lingers and tween.start + tween.length > self.now]
                if not by_who[who]:
                    del by_who[who]

    def clear(self) -> None:
        """Drop even what lingers."""
        self._tweens.clear()
        self._sounds.clear()
        self.finish()

    def has(self, track: Track[T], who: int) -> bool:
        """A tween that does not linger, whether it is over, under way or to come."""
        return track in self.involved.get(who, ())

    def playing(self, track: Track[T]) -> Iterator[tuple[Tween[T], float]]:
        """The tweens that are under way, each with how far along it is, from 0 to 1."""
        for tweens in self._tweens[track].values():
            for tween in tweens:
                if tween.start <= self.now < tween.start + tween.length:
                    yield tween, (self.now - tween.start) / tween.length

    def motion(self, track: Track[T], who: int) -> float:
        """How far along a gesture is; 0 if it is not under way, or if motion is reduced."""
        if self.reduced_motion:
            return 0
        for tween in self._tweens[track].get(who, ()):
            if tween.start <= self.now < tween.start + tween.length:
                return (self.now - tween.start) / tween.length
        return 0

    def progress(self, track: Track[T], who: int) -> float:
        """How far along a change is; 1 if it is done or there is none."""
        tweens = self._tweens[track].get(who)
        if not tweens:
            return 1
        latest = tweens[-1]
        return max(0, min(1, (self.now - latest.start) / latest.length))

    def travel(self, track: Track[T], who: int) -> float:
        """Like `progress`, but with reduced motion it jumps."""
        progress = self.progress(track, who)
        if self.reduced_motion and progress > 0:
            return 1
        return progress

    def data(self, track: Track[T], who: int) -> T | None:
        """That of the latest tween, if there is one."""
        tweens: list[Tween[T]] = self._tweens[track].get(who, [])
        return tweens[-1].data if tweens else None

    def begun(self, track: Track[T], who: int) -> list[Tween[T]]:
        return [tween for tween in self._tweens[track].get(who, ()) if tween.start <= self.now]

    def to_come(self, track: Track[T], who: int) -> list[Tween[T]]:
        return [tween for tween in self._tweens[track].get(who, ()) if tween.start > self.now]
