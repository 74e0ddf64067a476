"""The school years' figures in docs/balance.md.

python -m tools.years LEVEL PLAYER [WEEKS] [FIRST SEED] [OTHER WAY]

A player is a bot or a bot file. Pupils take turns by the seed, but a file chooses its own. With an other way, such as
careless-yard, one part of the day is played in that way.
"""

import sys
from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import recess
from recess.bots import bot_for
from recess.bots.bot import Choose
from recess.bots.fair.week_bot import random_move_in, stage_in_play
from recess.bots.mountain.expedition import stubborn_step
from recess.bots.scripts import bot_from_file
from recess.engine.rng import Rng
from recess.state import as_mountain, as_year
from tools.brief import many

Way = Callable[[recess.Game, Rng], str]
content = cache(recess.load)


def never_leave(week: recess.Game, rng: Rng) -> str:
    return stubborn_step(as_mountain(week.stage().state()), week.content)


OTHER_WAYS: Mapping[str, tuple[str, Way]] = {
    "careless-yard": ("recess", random_move_in),
    "careless-mountain": ("mountain", random_move_in),
    "careless-evening": ("workbench", random_move_in),
    "leaves-at-once": ("mountain", lambda week, rng: "leave"),
    "never-leaves": ("mountain", never_leave),
}
"""By name: a phase, and how it is played."""


class Played(NamedTuple):
    won: bool
    pupil: str
    hearts_lost: list[int]
    score: int
    inputs: int
    """Moves, but for those that the window makes by itself."""
    things: set[str]
    """The recruits, the gear and the stickers of its last night."""
    nights: tuple[str, ...]


def player(name: str, other_way: str, week: recess.Game) -> Choose:
    bot = bot_from_file(Path(name), blind=True) if name.endswith(".py") else bot_for(week, name)
    if not other_way:
        return bot.choose
    phase, way = OTHER_WAYS[other_way]
    rng = Rng.stream(week.seed, other_way)

    def choose(week: recess.Game) -> str:
        state = as_year(week.state())
        is_other_way = state["phase"] == phase and (state["stage"] is None or stage_in_play(week))
        return way(week, rng) if is_other_way else bot.choose(week)

    return choose


def play(level: str, name: str, other_way: str, seed: int) -> Played:
    week = recess.Game(content(), level, seed)
    choose = player(name, other_way, week)
    week.apply(choose(week) if name.endswith(".py") else week.moves()[seed % len(week.moves())])
    inputs = 1
    nights = {}
    while not week.outcome:
        inputs += not (week.spectating or week.stage().outcome)
        week.apply(choose(week))
        if week.history[-1].startswith("attend"):
            state = as_year(week.state())
            nights[state["day"]] = str(state["timetable"] and state["timetable"]["tonight"])
    state = as_year(week.state())
    assert state["pupil"] and state["judgement"]
    own = content().pupils[state["pupil"]].colony
    things = {f"ant.{ant['kind']}" for ant in state["ants"] if ant["kind"] not in own}
    things |= {f"trash.{item}" for ant in state["ants"] for item in ant["gear"]}
    things |= {f"sticker.{id}" for id in state["stickers"]}
    lost = [entry["hearts_lost"] for entry in state["diary"]]
    score = state["judgement"]["score"]
    return Played(week.outcome == "won", state["pupil"], lost, score, inputs, things, tuple(nights.values()))


def report(weeks: list[Played]) -> None:
    wins = [week for week in weeks if week.won]
    print(f"won {len(wins)} of {len(weeks)}; by pupil {dict(Counter(week.pupil for week in wins))}")
    days = range(max(len(week.hearts_lost) for week in weeks))
    lost = [fmean(week.hearts_lost[day] for week in weeks if day < len(week.hearts_lost)) for day in days]
    print("hearts lost by night:", ", ".join(f"{hearts:.1f}" for hearts in lost))
    print(f"different sets of nights: {len({week.nights for week in weeks})}")
    print(f"median inputs: {median(week.inputs for week in weeks)}")
    if wins:
        print(f"in a won week, median inputs {median(week.inputs for week in wins)}", end=", ")
        print(f"and median score {median(week.score for week in wins)}")
        print("in the most wins:", Counter(thing for week in wins for thing in week.things).most_common(6))


def main(
    level: str = "fair.year-1", name: str = "greedy", weeks: str = "50", first_seed: str = "1000", other_way: str = ""
) -> None:
    seeds = range(int(first_seed), int(first_seed) + many(int(weeks)))
    with ProcessPoolExecutor() as pool:
        report(list(pool.map(partial(play, level, name, other_way), seeds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
