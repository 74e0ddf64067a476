"""The campaign's balance.

python -m tools.campaign record    searches for each three-star solution that is missing or no longer works
python -m tools.campaign           prints how often each bot wins each level
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import tomli

import recess
from recess.bots import Choose, bot_for
from recess.bots.planner import Planner
from recess.engine.luck import Luck
from recess.saves.progress import CAMPAIGN_SEED
from tests.campaign.recipe import recipe

SOLUTIONS = Path(__file__).parents[1] / "tests" / "campaign" / "solutions.toml"
GAMES = {"random": 200, "recipe": 10, "greedy": 10, "planner": 3}


def played(game: recess.Game, choose: Choose) -> recess.Game:
    while not game.outcome:
        game.apply(choose(game))
    return game


def is_perfect(game: recess.Game) -> bool:
    return game.outcome == "won" and not game.state()["challenge"]["excess"]


def solution(level: str) -> str:
    content, known = recess.load(), tomli.loads(SOLUTIONS.read_text()).get(level, "")
    game = recess.Game(content, level, CAMPAIGN_SEED)
    with suppress(recess.IllegalMove):
        for move in known.split(", "):
            game.apply(move)
    for attempt in range(8):
        if not is_perfect(game):
            game = played(
                recess.Game(content, level, CAMPAIGN_SEED), Planner(Luck(attempt), first_effort=200_000).choose
            )
    print(
        level, "solved" if is_perfect(game) else f"NOT SOLVED: {game.outcome}, {game.state()['challenge']}", flush=True
    )
    return f'"{level}" = "{", ".join(game.history)}"\n'


def win_rates(level: str) -> str:
    content, rates = recess.load(), []
    for bot, count in GAMES.items():
        games = (recess.Game(content, level, seed) for seed in range(count))
        won = sum(
            played(game, recipe if bot == "recipe" else bot_for(game, bot).choose).outcome == "won" for game in games
        )
        rates.append(f"{won}")
    return f"| {level.partition('.')[2]} | {' | '.join(rates)} |"


if __name__ == "__main__":
    levels = [level for campaign in recess.load().campaigns.values() for level in campaign.levels]
    with ProcessPoolExecutor() as pool:
        if sys.argv[1:] == ["record"]:
            SOLUTIONS.write_text("".join(pool.map(solution, levels)))
        else:
            print("| level |", " | ".join(f"{bot}, of {count}" for bot, count in GAMES.items()), "|")
            print(*pool.map(win_rates, levels), sep="\n")
