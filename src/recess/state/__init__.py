"""The types of `Game.state()`. A state is plain JSON values; these describe it, so that mypy checks every key.

Code that is written for one world says which: `as_colony(game.state())["food"]`.
"""

from typing import Any, cast

from recess.state.colony import ColonyState
from recess.state.fair import FairState, StageState
from recess.state.mountain import MountainState
from recess.state.yard import YardState
from recess.state.year import YearState

__all__ = ["State", "as_colony", "as_fair", "as_mountain", "as_week", "as_yard", "as_year"]

State = StageState | FairState | YearState


def as_colony(state: State | None) -> ColonyState:
    return cast(ColonyState, _checked(state, "colony", own_key="hive"))


def as_yard(state: State | None) -> YardState:
    return cast(YardState, _checked(state, "yard", own_key="classmates"))


def as_mountain(state: State | None) -> MountainState:
    return cast(MountainState, _checked(state, "mountain", own_key="rooms"))


def as_fair(state: State | None) -> FairState:
    return cast(FairState, _checked(state, "fair", own_key="award"))


def as_year(state: State | None) -> YearState:
    return cast(YearState, _checked(state, "school year", own_key="pupils"))


def as_week(state: State | None) -> FairState | YearState:
    """Either kind, for what the two have in common."""
    return cast(FairState | YearState, _checked(state, "week", own_key="diary"))


def _checked(state: State | None, world: str, own_key: str) -> Any:
    if state is None or own_key not in state:
        raise TypeError(f"This is not the state of a {world}.")
    return state
