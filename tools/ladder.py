"""Each of the yard's bots against the one below it: python -m tools.ladder"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise

import recess
from recess.bots import bot_for
from recess.state import as_yard
from tests.campaign.solutions import played
from tools.brief import many

content = cache(recess.load)


def match(bot: str, rival: str, seed: int) -> str:
    game = recess.Game(content(), "yard.bell", seed, {"rivals": rival})
    played(game, bot_for(game, bot).choose)
    winners = as_yard(game.state())["winners"]
    return "tied" if len(winners) > 1 else str(game.outcome)


def ladder(pool: ProcessPoolExecutor) -> None:
    for below, bot in pairwise(("random", "nearest", "value", "planner")):
        results = Counter(pool.map(partial(match, bot, below), range(1000, 1000 + many(200)), chunksize=10))
        print(f"| `{bot}` | `{below}` | {results['won']} | {results['tied']} | {results['lost']} |", flush=True)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        ladder(pool)
