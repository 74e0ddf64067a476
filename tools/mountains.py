"""The mountain's figures in docs/balance.md: `python -m tools.mountains`."""

import statistics
import time

import recess
from recess.bots import bot_for
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.pyramid import Pyramid
from recess.engine.rng import Rng
from recess.state import as_mountain
from recess.worlds.mountain.generator import Puzzle, draw, generate
from recess.worlds.mountain.solver import Inference
from tests.campaign.solutions import played
from tools.brief import many

DRAWS = many(2000)
GAMES = many(200)


def difficulty(puzzle: Puzzle) -> int:
    """A point for each room that the solver enters, one more if it is a detour, and two if no zero stench clears it."""
    route = [0, *(puzzle.solution() or ())]
    points = 0
    for step, room in enumerate(route[1:], 1):
        proof = puzzle.deductions(route[:step]).safe[room]
        points += 1
        if room not in puzzle.way:
            points += 1
        if proof.rule is not Inference.CLEARED or proof.given:
            points += 2
    return points


def draws(pyramid: Pyramid) -> str:
    rng = Rng(1)
    puzzles = [draw(pyramid, rng) for _ in range(DRAWS)]
    start = time.process_time()
    solved = [puzzle for puzzle in puzzles if puzzle.solution()]
    each = (time.process_time() - start) / DRAWS
    return f"{len(solved) / DRAWS:.0%} | {each * 1000:.1f} ms | {sum(map(Puzzle.is_challenging, solved)) / DRAWS:.1%}"


def games(content: recess.Content, title: str) -> str:
    seconds = []
    pars = []
    wins = dict.fromkeys(content.hunters, 0)
    for seed in range(GAMES):
        start = time.process_time()
        fresh = recess.Game(content, title, seed)
        seconds.append(time.process_time() - start)
        _, par = as_mountain(fresh.state())["challenge"]["counts"]["rooms"]
        pars.append(par)
        for hunter in wins:
            if played(fresh.clone(), bot_for(fresh, hunter).choose).outcome == "won":
                wins[hunter] += 1
    timing = f"{statistics.mean(seconds) * 1000:.0f} ms, at most {max(seconds) * 1000:.0f}"
    return f"{timing} | {statistics.mean(pars):.1f} | {' / '.join(map(str, wins.values()))}"


def main() -> None:
    content = recess.load()
    for title in content.titles(("mountain",)):
        level = content.level(title)
        if not isinstance(level, Mountain) or level.pyramid is None or level.expedition:
            continue
        pyramid = level.pyramid
        size = f"{pyramid.children}/{pyramid.rooms}/{pyramid.wumpuses}"
        if pyramid.seed is None:
            print(f"| `{title}` | {size} | {draws(pyramid)} | {games(content, title)} |")
        else:
            caves, puzzle = generate(pyramid, pyramid.seed)
            print(f"| {level.name} | {size} | {caves.par} | {difficulty(puzzle)} |")


if __name__ == "__main__":
    main()
