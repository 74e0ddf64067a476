"""What one action sets off."""

from collections import deque
from collections.abc import Callable, Hashable

Job = Callable[[], None]


class Chain:
    """Jobs that are added inside `with chain` run in order as the outermost such block ends.

    So a chain reaction of any length needs no deep stack, and no link of it starts before the one before is complete.
    """

    def __init__(self) -> None:
        self._depth = 0
        self._jobs: deque[Job] = deque()
        self._last_jobs: list[Job] = []
        self._seen: set[Hashable] = set()

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._depth == 1 and (self._jobs or self._last_jobs) and not error:
            self._run()
        self._depth -= 1

    def add(self, job: Job) -> None:
        self._jobs.append(job)

    def add_last(self, job: Job) -> None:
        """For tidying up: it runs when no other job is left, and adds none. Outside a chain, that is at once."""
        if self._depth:
            self._last_jobs.append(job)
        else:
            job()

    def has_seen(self, key: Hashable) -> bool:
        return key in self._seen

    def note(self, key: Hashable) -> None:
        """Until the end of this chain."""
        self._seen.add(key)

    def _run(self) -> None:
        while self._jobs:
            self._jobs.popleft()()
        for job in self._last_jobs:
            job()
        self._last_jobs.clear()
        self._seen.clear()
