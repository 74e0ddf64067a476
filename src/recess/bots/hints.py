"""Advice for every world. The colony's takes seconds, so the window has it worked out in another process."""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from recess.bots import fair, mountain, yard
from recess.bots.advice import Hint
from recess.bots.planner import WON, Planner
from recess.bots.plans import Order
from recess.engine.rng import Rng
from recess.game import Game, Json
from recess.saves.save_file import SaveFile, session_from

_EFFORT = 90_000

HINTS: Mapping[str, Callable[[Game], Hint]] = {"yard": yard.hint, "mountain": mountain.hint, "fair": fair.hint}
"""For the worlds in which a hint takes no time."""


def hint_for(game: Game, plan: Sequence[Any] = ()) -> Hint:
    """`plan` is that of the hint before."""
    stage = game.stage()
    game = game if stage.outcome or stage.world == "yard" else stage  # What a week wants from its yard differs.
    if game.world in HINTS:
        return HINTS[game.world](game)
    planner = Planner(Rng.stream(len(game.history), "hint"), first_effort=_EFFORT)
    planner.plan = tuple(Order(*order) for order in plan)
    moves = planner.turn(game)
    return Hint(moves, "" if planner.score >= WON else "The planner has found no sure win from here.", (), planner.plan)


def ask_for_hint(game: Game, as_save: Callable[[], Json], plan: Sequence[Any]) -> Future[Hint]:
    """Without waiting for it."""
    if game.stage().world in HINTS:
        answer: Future[Hint] = Future()
        answer.set_result(hint_for(game))
        return answer
    pool = ThreadPoolExecutor(max_workers=1)
    answer = pool.submit(_ask, json.dumps({"save": as_save(), "plan": plan}))
    pool.shutdown(wait=False)
    return answer


def _ask(question: str) -> Hint:
    command = [sys.executable, "-P", "-m", __name__]
    return Hint(*json.loads(subprocess.run(command, input=question.encode(), capture_output=True, check=True).stdout))


def _answer(question: Json) -> Hint:
    session = session_from(SaveFile.model_validate(question["save"]), Path("hint"), resume=True)
    return hint_for(session.game, question["plan"])


if __name__ == "__main__":
    print(json.dumps(_answer(json.load(sys.stdin))))
