"""Advice for every world. Some takes seconds, so the window has that worked out in another process."""

import json
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from recess.bots.advice import Hint, HintPlan
from recess.bots.world_bots import bots_of
from recess.game import Game, Json
from recess.saves.save_file import SaveFile, session_from


def hint_for(game: Game, plan: HintPlan = ()) -> Hint:
    """`plan` is that of the hint before."""
    return bots_of(game.world).hint(game, plan)


def hint_is_slow(game: Game) -> bool:
    return bots_of(game.world).hint_is_slow(game)


def ask_for_hint(game: Game, as_save: Callable[[], Json], plan: HintPlan) -> Future[Hint]:
    """Without waiting for it."""
    if not hint_is_slow(game):
        answer: Future[Hint] = Future()
        answer.set_result(hint_for(game, plan))
        return answer
    pool = ThreadPoolExecutor(max_workers=1)
    answer = pool.submit(_ask, json.dumps({"save": as_save(), "plan": plan}))
    pool.shutdown(wait=False)
    return answer


def _ask(question: str) -> Hint:
    command = [sys.executable, "-P", "-m", __name__]
    done = subprocess.run(command, input=question.encode(), capture_output=True, check=True)
    return Hint(*json.loads(done.stdout))


def _answer(question: Json) -> Hint:
    session = session_from(SaveFile.model_validate(question["save"]), Path("hint"), resume=True)
    return hint_for(session.game, question["plan"])


if __name__ == "__main__":
    print(json.dumps(_answer(json.load(sys.stdin))))
