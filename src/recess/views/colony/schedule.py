"""When the things of one move happen. Whatever does not wait for something else plays together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

_PAUSE = 0.12
_LAST_START = 4.0
"""However long a chain is, nothing begins later than this."""


class Schedule:
    """In seconds from the start of the move."""

    def __init__(self) -> None:
        self.now = 0.0
        """When the latest event's cause has its effect."""
        self.end = 0.0
        """When the last thing so far does."""
        self._phase: Hashable = None
        self._phase_start = 0.0
        self._phase_impact = 0.0
        self._touched = defaultdict[int, float](float)
        self._settled = defaultdict[int, float](float)

    def begin(self, phase: Hashable, seconds: float, involved: Iterable[int] = ()) -> float:
        """Something that has its effect after so long. It joins others of its phase, and a new phase waits for all."""
        if phase != self._phase:
            self._phase = phase
            self._phase_start = min(_LAST_START, self.end + _PAUSE) if self.end else 0
            self._phase_impact = self._phase_start + seconds
        return self._start([self._phase_start, *(self._settled[id] for id in involved)], seconds)

    def answer(self, seconds: float, involved: Iterable[int]) -> float:
        """A reaction. It waits for the phase's blows, and for whatever else has befallen those in it."""
        return self._start([self._phase_impact, *(self._touched[id] for id in involved)], seconds)

    def touched(self, id: int) -> float:
        return self._touched[id]

    def touch(self, id: int) -> float:
        """Something befalls this one now. Returns when the last thing so far does."""
        self._touched[id] = max(self._touched[id], self.now)
        return self._touched[id]

    def occupy(self, id: int, start: float, seconds: float) -> None:
        """It is moving or changing, and whatever is done to it or by it waits for that."""
        until = start + seconds
        self._settled[id] = until
        self._touched[id] = max(self._touched[id], until)
        self.end = max(self.end, until)

    def settled(self, id: int) -> float:
        return self._settled[id]

    def _start(self, earliest: list[float], seconds: float) -> float:
        start = min(_LAST_START, max(earliest))
        self.now = start + seconds
        self.end = max(self.end, self.now)
        return start
