"""One job for many items, on every core and with a progress bar."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

from recess.content.catalog import Content
from recess.content.loader import load
from recess.processes import SPAWN, ProcessFailed, end_all, tie_to_parent

Item = TypeVar("Item")
Result = TypeVar("Result")

_SECONDS_WORTH_A_POOL = 1.5
_SECONDS_A_BATCH = 0.1
_MOST_BATCHES = 10_000
_MOST_WORKERS = 60
"""Windows can wait for no more."""
_loaded = lru_cache(maxsize=1)(load)


def on_all_cores(
    job: Callable[[Content, Item], Result], items: Sequence[Item], *, mods: Sequence[Path], content: Content, label: str
) -> list[Result]:
    """`job(content, item)` for each item, in their order. The job, the items and the results must pickle.

    `content` is what `mods` load to, and `label` stands beside the progress bar.
    """
    from rich.console import Console  # Here, so that the window does not wait for it.
    from rich.progress import track

    if not items:
        return []
    console = Console(stderr=True)
    results = _results(job, items, tuple(mods), content)
    return list(track(results, label, len(items), console=console, transient=True, disable=not console.is_terminal))


def _results(
    job: Callable[[Content, Item], Result], items: Sequence[Item], mods: tuple[Path, ...], content: Content
) -> Iterator[Result]:
    """Workers take a moment to start, so the first item shows whether they are worth it."""
    began = time.perf_counter()
    yield job(content, items[0])
    seconds_each = time.perf_counter() - began
    rest = items[1:]
    if len(rest) < 2 or seconds_each * len(rest) < _SECONDS_WORTH_A_POOL or os.cpu_count() == 1:
        yield from (job(content, item) for item in rest)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor  # The window does not wait for it.

    workers = min(len(rest), os.cpu_count() or 1, _MOST_WORKERS)
    batch = max(1, int(_SECONDS_A_BATCH / seconds_each), len(rest) // _MOST_BATCHES)
    with ProcessPoolExecutor(workers, SPAWN, initializer=tie_to_parent) as pool:
        try:
            yield from pool.map(partial(_in_a_worker, job, mods), rest, chunksize=batch)
        except BrokenProcessPool:
            causes = "it was killed, ran out of memory, or its bot made it exit"
            raise ProcessFailed(f"A process that was playing games ended without a result: {causes}.") from None
        finally:
            end_all()  # After an error or Ctrl-C, the pool would wait for every job that has begun.


def _in_a_worker(job: Callable[[Content, Item], Result], mods: tuple[Path, ...], item: Item) -> Result:
    """A worker has to load the content for itself."""
    return job(_loaded(*mods), item)
