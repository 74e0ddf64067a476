"""Animation as a timetable. The game has already moved on; a show only says how to draw the way there."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple


class Tween(NamedTuple):
    who: int
    start: float
    length: float
    note: Any
    lingers: bool


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        """Reduced motion: things fade, and nothing travels, shakes or flashes."""
        self._end = 0.0
        self._beats: defaultdict[str, dict[int, list[Tween]]] = defaultdict(dict)
        self.involved: set[int] = set()
        """Whoever has a beat that does not linger; the rest are only standing about."""
        self._sounds: set[tuple[float, str, bool]] = set()

    @property
    def over(self) -> bool:
        return self.now >= self._end

    def add(self, kind: str, who: int, delay: float, length: float, note: Any = None, *, lingers: bool = False) -> None:
        """A beat that lingers goes on through later moves, and nothing waits for it."""
        self._beats[kind].setdefault(who, []).append(Tween(who, self.now + delay, length, note, lingers))
        if not lingers:
            self.involved.add(who)
            self._end = max(self._end, self.now + delay + length)

    def sound(self, name: str, delay: float = 0, *, lingers: bool = False) -> None:
        self._sounds.add((self.now + delay, name, lingers))

    def advance(self, seconds: float) -> set[str]:
        """Returns the sounds that are due."""
        self.now += seconds
        due = {sound for sound in self._sounds if sound[0] <= self.now}
        self._sounds -= due
        return {name for _, name, _ in due}

    def cut(self, *, lingering: bool = False) -> None:
        """Finish at once."""
        self._end = self.now
        self.involved.clear()
        self._sounds = {sound for sound in self._sounds if sound[2] and not lingering}
        for kind, by_who in self._beats.items():
            going = [beat for beats in by_who.values() for beat in beats if beat.start + beat.length > self.now]
            self._beats[kind] = {}
            for beat in going:
                if beat.lingers and not lingering:
                    self._beats[kind].setdefault(beat.who, []).append(beat)

    def playing(self, kind: str) -> Iterator[tuple[Tween, float]]:
        """The beats that are under way, each with how far along it is, from 0 to 1."""
        for beats in self._beats[kind].values():
            for beat in beats:
                if beat.start <= self.now < beat.start + beat.length:
                    yield beat, (self.now - beat.start) / beat.length

    def motion(self, kind: str, who: int) -> float:
        """How far along a gesture is; 0 if it is not under way, or if motion is reduced."""
        for beat in () if self.reduced_motion else self._beats[kind].get(who, ()):
            if beat.start <= self.now < beat.start + beat.length:
                return (self.now - beat.start) / beat.length
        return 0

    def progress(self, kind: str, who: int) -> float:
        """How far along a change is; 1 if it is done or there is none."""
        if not (beats := self._beats[kind].get(who)):
            return 1
        return max(0, min(1, (self.now - beats[-1].start) / beats[-1].length))

    def travel(self, kind: str, who: int) -> float:
        """Like `progress`, but with reduced motion it jumps."""
        progress = self.progress(kind, who)
        return float(progress > 0) if self.reduced_motion else progress

    def note(self, kind: str, who: int) -> Any:
        beats = self._beats[kind].get(who)
        return beats[-1].note if beats else None

    def begun(self, kind: str, who: int) -> list[Tween]:
        return [beat for beat in self._beats[kind].get(who, ()) if beat.start <= self.now]

    def to_come(self, kind: str, who: int) -> list[Tween]:
        return [beat for beat in self._beats[kind].get(who, ()) if beat.start > self.now]
