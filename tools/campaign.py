"""The campaigns' balance.

python -m tools.campaign record [WORLD]   searches for each three-star solution that is missing or no longer works
python -m tools.campaign [WORLD]          prints how often each bot wins each level
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import recess
from recess.bots import bot_for
from recess.bots.bot import Choose
from recess.bots.colony import BUDGET
from recess.bots.colony.planner import Planner
from recess.bots.yard import route_to
from recess.engine.rng import Rng
from recess.saves.progress import CAMPAIGN_SEED
from recess.state import as_yard
from tests.campaign.recipe import recipe
from tests.campaign.solutions import FOLDER, levels_of, played, solutions
from tools.brief import many

GAMES = {
    "colony": {"random": 200, "recipe": 10, "greedy": 10, "planner": 3},
    "yard": {"random": 50, "nearest": 50, "value": 50, "planner": 50},
    "mountain": {"random": 50, "stack": 50, "queue": 50, "logic": 50},
}


def shortfall(game: recess.Game) -> float:
    excess = game.definition.challenge_in(game.state())["excess"]
    return excess if game.outcome == "won" else excess + 1000


def colony_attempts(start: recess.Game) -> Iterator[recess.Game]:
    for attempt in range(8):
        yield played(start.clone(), Planner(Rng(attempt), BUDGET.times(3)).choose)


def yard_attempts(start: recess.Game) -> Iterator[recess.Game]:
    """The best game so far, with a detour to some item from some point on."""
    rng = Rng(0)
    best = played(start.clone(), bot_for(start, "planner").choose)
    for _ in range(600):
        yield best
        game = start.clone()
        for move in best.history[: rng.below(len(best.history))]:
            game.apply(move)
        with suppress(recess.IllegalMove):
            state = as_yard(game.state())
            routes = [route_to(state, [(each["row"], each["col"])]) for each in state["litter"]]
            shortest = sorted(filter(None, routes), key=len)[:6]
            for move in rng.pick(shortest or [[]]):
                game.apply(move)
        best = min(played(game, bot_for(game, rng.pick(("value", "planner"))).choose), best, key=shortfall)


def mountain_attempts(start: recess.Game) -> Iterator[recess.Game]:
    yield played(start.clone(), bot_for(start, "logic").choose)


ATTEMPTS = {"colony": colony_attempts, "yard": yard_attempts, "mountain": mountain_attempts}


def solution(level: str) -> str:
    start = recess.Game(recess.load(), level, CAMPAIGN_SEED)
    game = start.clone()
    attempts = ATTEMPTS[start.world](start)
    with suppress(recess.IllegalMove):
        for move in solutions().get(level, ()):
            game.apply(move)
    while shortfall(game) and (attempt := next(attempts, None)):
        game = attempt
    verdict = "NOT SOLVED" if shortfall(game) else "solved"
    print(level, verdict, game.outcome, game.definition.challenge_in(game.state()), flush=True)
    return f'"{level}" = "{", ".join(game.history)}"\n'


def player(game: recess.Game, bot: str) -> Choose:
    return recipe if bot == "recipe" else bot_for(game, bot).choose


def win_rates(level: str) -> str:
    content = recess.load()
    rates = []
    for bot, count in GAMES[level.partition(".")[0]].items():
        games = (recess.Game(content, level, seed) for seed in range(many(count)))
        finished = (played(game, player(game, bot)) for game in games)
        rates.append(str(sum(game.outcome == "won" for game in finished)))
    return f"| {level.partition('.')[2]} | {' | '.join(rates)} |"


if __name__ == "__main__":
    worlds = [word for word in sys.argv if word in GAMES] or list(GAMES)
    with ProcessPoolExecutor() as pool:
        for world in worlds:
            if "record" in sys.argv:
                (FOLDER / f"{world}.toml").write_text("".join(pool.map(solution, levels_of(world))))
            else:
                print("| level |", " | ".join(f"{bot}, of {count}" for bot, count in GAMES[world].items()), "|")
                print(*pool.map(win_rates, levels_of(world)[: many(99)]), sep="\n")
