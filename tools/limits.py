"""Each limit at a tenth of its job, at the limit and just over it, in a process with capped memory and time (Unix).

python -m tools.limits [WORD]   only the limits with this word in their name
"""

import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import recess
from recess.bots import bot_for, usual_bot
from tests.campaign.solutions import played
from tests.limits.sized import LIMITS, write_mod
from tools.brief import BRIEF

MOST_BYTES = 2 * 2**30
MOST_SECONDS = 120
TURNS = 20


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    refusal: str


def job(mod: Path, level: str | None) -> str:
    """Load it and play. Returns the refusal, if there is one."""
    try:
        content = recess.load(mod)
    except recess.ContentError as error:
        return str(error)
    if level:
        game = recess.Game(content, level, 1)
        play(game)
        game.state()
    return ""


def play(game: recess.Game) -> None:
    """A mountain to its end, breadth first, and anything else for some turns."""
    if game.world == "mountain":
        played(game, bot_for(game, "queue").choose)
        return
    bot = bot_for(game, usual_bot(game))
    while not game.outcome and game.turn < TURNS:
        if game.world == "colony" and len(game.history) > 3:
            game.apply("end")
        else:
            game.apply(bot.choose(game))


def measured(mod: Path, level: str | None) -> Cost:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    refusal = job(mod, level)
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, refusal)


def main() -> None:
    print("| limit | seconds: a tenth, at the limit | MB: a tenth, at the limit | seconds to refuse |")
    names = ["depth of like"] if BRIEF else list(LIMITS)
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            if "".join(sys.argv[1:]) not in name:
                continue
            limit = LIMITS[name]
            runs = []
            for size in (round(limit.most / limit.growth), limit.most, limit.most + 1):
                with ProcessPoolExecutor(1, get_context("spawn")) as writer:  # So that this process stays small.
                    mod = writer.submit(written, name, size, Path(folder)).result()
                with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                    runs.append(fresh.submit(measured, mod, limit.level).result())
            tenth, full, over = runs
            assert not (tenth.refusal or full.refusal) and limit.named in over.refusal, runs
            seconds = f"{tenth.seconds:.1f}, {full.seconds:.1f}"
            megabytes = f"{tenth.megabytes:.0f}, {full.megabytes:.0f}"
            print(f"| {name} | {seconds} | {megabytes} | {over.seconds:.1f} |", flush=True)


def written(name: str, size: int, folder: Path) -> Path:
    return write_mod(LIMITS[name], size, folder)


if __name__ == "__main__":
    main()
