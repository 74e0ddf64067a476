"""The planner's advice, worked out in another process so that the window never waits for it."""

import json
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from recess.bots.planner import WON, Planner
from recess.bots.plans import Order
from recess.engine.luck import Luck
from recess.game import Json
from recess.saves.save_file import SaveFile, session_from

_EFFORT = 90_000


class Hint(NamedTuple):
    moves: list[str]
    """The rest of this turn."""
    wins: bool
    plan: list[Order]
    """For the turns after. The next search starts from it, so that hints add up to one plan."""


def ask_for_hint(save: Json, earlier: Hint | None) -> Future[Hint]:
    pool = ThreadPoolExecutor(max_workers=1)
    answer = pool.submit(_ask, json.dumps({"save": save, "plan": earlier.plan if earlier else []}))
    pool.shutdown(wait=False)
    return answer


def _ask(question: str) -> Hint:
    command = [sys.executable, "-P", "-m", __name__]
    return Hint(*json.loads(subprocess.run(command, input=question.encode(), capture_output=True, check=True).stdout))


def _answer(question: Json) -> Hint:
    game = session_from(SaveFile.model_validate(question["save"]), Path("hint"), resume=True).game
    planner = Planner(Luck.stream(len(game.history), "hint"), first_effort=_EFFORT)
    planner.plan = tuple(Order(*order) for order in question["plan"])
    moves = planner.turn(game)
    return Hint(moves, planner.score >= WON, list(planner.plan))


if __name__ == "__main__":
    print(json.dumps(_answer(json.load(sys.stdin))))
