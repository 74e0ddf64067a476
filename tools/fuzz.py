"""Feeds damaged input to each reader, and prints one seed for each place that fails.

python -m tools.fuzz SECONDS [READER...]
"""

import sys
import tempfile
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.fuzzing.readers import READERS, feed
from tools.brief import BRIEF


def last_own_line(error: Exception) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "recess" in frame.filename]
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else ""


def fuzz(seconds: float, reader: str) -> str:
    faults: dict[str, str] = {}
    seed = 0
    deadline = time.process_time() + seconds
    with tempfile.TemporaryDirectory() as folder:
        while time.process_time() < deadline:
            seed += 1
            try:
                feed(reader, seed, Path(folder))
            except Exception as error:
                where = last_own_line(error)
                faults.setdefault(f"{where} {type(error)}", f"  seed {seed}: {where}: {error!r:.200}")
    return "\n".join([f"{reader}: {seed:,} inputs, {len(faults)} faults", *faults.values()])


if __name__ == "__main__":
    seconds = 0.01 if BRIEF else float(sys.argv[1])
    readers = sys.argv[2:] or list(READERS)
    with ProcessPoolExecutor() as pool:
        for report in pool.map(partial(fuzz, seconds), readers):
            print(report, flush=True)
