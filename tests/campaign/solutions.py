"""A recorded three-star game of every campaign level. Renew them with: python -m tools.campaign record"""

from functools import cache
from pathlib import Path

import tomli

import recess

FOLDER = Path(__file__).parent


def solutions():
    files = (tomli.loads(path.read_text("utf-8")) for path in sorted(FOLDER.glob("*.toml")))
    return {level: moves.split(", ") for file in files for level, moves in file.items()}


@cache
def levels_of(world=""):
    return [level for each in recess.load().campaigns.values() for level in each.levels if level.startswith(world)]


def played(game, choose):
    while not game.outcome:
        game.apply(choose(game))
    return game
