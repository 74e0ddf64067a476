"""The expeditions' figures in docs/balance.md: `python -m tools.expeditions`."""

import time
from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

import recess
from recess.bots.mountain.expedition import casual_step, stubborn_step, thrifty_step
from recess.content.definitions.mountain import Mountain
from recess.state import as_mountain
from recess.state.mountain import MountainState
from tools.brief import many

GAMES = many(200)
SCALES_POINTS = 3
HOARD_POINTS = 2

Step = Callable[[MountainState, recess.Content], str]
HUNTERS: Mapping[str, Step] = {
    "thrifty": lambda state, content: thrifty_step(state, content).moves[0],
    "stubborn": stubborn_step,
    "casual": lambda state, content: casual_step(state),
}


class Hunt(NamedTuple):
    has_scales: bool
    is_lost: bool
    moves: int
    points: int
    thinking_seconds: float


def hunt(game: recess.Game, step: Step) -> Hunt:
    seconds = 0.0
    while not game.outcome:
        state = as_mountain(game.state())
        start = time.process_time()
        move = step(state, game.content)
        seconds += time.process_time() - start
        game.apply(move)
    state = as_mountain(game.state())
    assert state["expedition"] and state["pyramid"]
    has_scales = state["expedition"]["ending"] == "scales"
    points = sum(HOARD_POINTS if id == state["pyramid"]["hoard"] else 1 for id in state["expedition"]["bag"])
    if has_scales:
        points += SCALES_POINTS
    return Hunt(has_scales, game.outcome == "lost", len(game.history), points, seconds)


def figures(hunts: list[Hunt]) -> str:
    scales, lost, moves, points, seconds = map(fmean, zip(*hunts, strict=True))
    return f"{scales:.0%} | {lost:.0%} | {moves:.1f} | {points:.1f} | {seconds / moves * 1000:.1f} ms"


def main() -> None:
    content = recess.load()
    for title in content.titles(("mountain",)):
        level = content.level(title)
        if isinstance(level, Mountain) and level.expedition:
            games = [recess.Game(content, title, seed) for seed in range(GAMES)]
            for name, step in HUNTERS.items():
                print(f"| `{title}` | {name} | {figures([hunt(game.clone(), step) for game in games])} |")


if __name__ == "__main__":
    main()
