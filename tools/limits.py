"""Each limit at a tenth of its job, at the limit and just over it, in a process with capped memory and time (Unix).

python -m tools.limits [WORD]   only the limits with this word in their name
"""

import resource
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import recess
from recess.bots import bot_for, usual_bot
from tests.limits.sized import LIMITS, write_mod
from tools.brief import BRIEF

MOST_BYTES, MOST_SECONDS, TURNS = 2 * 2**30, 120, 20


def job(mod: Path, level: str | None) -> str:
    """Load it and play: a mountain to its end, breadth first, and anything else for some turns."""
    try:
        content = recess.load(mod)
    except recess.ContentError as error:
        return str(error)
    if level:
        game = recess.Game(content, level, 1)
        bot = bot_for(game, "queue" if game.world == "mountain" else usual_bot(game))
        while not game.outcome and (game.world == "mountain" or game.turn < TURNS):
            game.apply("end" if game.world == "colony" and len(game.history) > 3 else bot.choose(game))
        game.state()
    return ""


def measured(mod: Path, level: str | None) -> tuple[float, float, str]:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    refusal, usage = job(mod, level), resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, refusal


def main() -> None:
    print("| limit | seconds: a tenth, at the limit | MB: a tenth, at the limit | seconds to refuse |")
    with tempfile.TemporaryDirectory() as folder:
        for name, limit in list(LIMITS.items())[4:5] if BRIEF else LIMITS.items():
            if "".join(sys.argv[1:]) not in name:
                continue
            runs = []
            for size in (round(limit.most / limit.growth), limit.most, limit.most + 1):
                with ProcessPoolExecutor(1, get_context("spawn")) as writer:  # So that this process stays small.
                    mod = writer.submit(written, name, size, Path(folder)).result()
                with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                    runs.append(fresh.submit(measured, mod, limit.level).result())
            tenth, full, over = runs
            assert not (tenth[2] or full[2]) and limit.named in over[2], runs
            print(
                f"| {name} | {tenth[0]:.1f}, {full[0]:.1f} | {tenth[1]:.0f}, {full[1]:.0f} | {over[0]:.1f} |",
                flush=True,
            )


def written(name: str, size: int, folder: Path) -> Path:
    return write_mod(LIMITS[name], size, folder)


if __name__ == "__main__":
    main()
