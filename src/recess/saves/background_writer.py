"""Writing the player's files in the background, so that no move waits for the disk."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from recess.saves.crash_log import APOLOGY, log_crash
from recess.saves.documents import Damaged, Unusable

_SECONDS_FOR_THE_LOCK = 1


class BackgroundWriter:
    """Its jobs take turns with those of any other Recess that uses the same folder."""

    def __init__(self, home: Path) -> None:
        self.messages: deque[str] = deque()
        """What the player should hear about their files."""
        self.failing: set[Path] = set()
        self._lock_file = home / ".lock"
        self._is_out_of_turn = False
        self._waiting: dict[Path, Callable[[], None]] = {}
        self._thread = ThreadPoolExecutor(max_workers=1)

    def later(self, path: Path, write: Callable[[], None]) -> None:
        """Of several jobs that wait for one file, only the last is done."""
        self._waiting[path] = write
        self._thread.submit(self._run_job, path)

    def finish(self) -> None:
        """Jobs are done in order, so an empty one ends when all before it have."""
        self._thread.submit(lambda: None).result()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A file that cannot be opened becomes a message, and a damaged one is set aside."""
        try:
            try:
                yield
            except Damaged as damage:
                self.messages.append(damage.set_aside())
        except Unusable as error:
            self.messages.append(str(error))

    def _run_job(self, path: Path) -> None:
        write = self._waiting.pop(path, None)
        if write is None:
            return
        try:
            with self._taking_turns():
                write()
            self.failing.discard(path)
        except Exception as error:  # Nothing else would hear of it on this thread.
            if path not in self.failing:
                self.messages.append(f"Could not save in {path.parent}: {self._cause(error)}. You can play on.")
            self.failing.add(path)

    @contextmanager
    def _taking_turns(self) -> Iterator[None]:
        """Saving out of turn is better than not saving. A lock that stays held is waited for only once."""
        from filelock import FileLock, Timeout  # Here, so that the window does not wait for it.

        with ExitStack() as turn:
            try:
                self._lock_file.parent.mkdir(parents=True, exist_ok=True)
                turn.enter_context(FileLock(self._lock_file, 0 if self._is_out_of_turn else _SECONDS_FOR_THE_LOCK))
                self._is_out_of_turn = False
            except Timeout:
                if not self._is_out_of_turn:
                    self.messages.append(f"Another Recess holds {self._lock_file}. This one saves without waiting.")
                self._is_out_of_turn = True
            except (OSError, NotImplementedError):  # The folder cannot hold a lock.
                pass
            yield

    def _cause(self, error: Exception) -> str:
        if isinstance(error, OSError | Unusable):
            return str(getattr(error, "strerror", None) or error).rstrip(".")
        return f"{APOLOGY} {log_crash(error, self._lock_file.parent)}"
