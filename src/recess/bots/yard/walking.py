"""Routes for a person who names a cell, and when such a walk should stop."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from recess.bots.yard.seeing import cell_of, sight_from
from recess.content.definitions.yard_ground import DIRECTIONS
from recess.state.yard import RowAndCol, YardState, player_in
from recess.worlds.yard.sight import WAIT, Sight


def route_to(state: YardState, cells: Iterable[Sequence[int]], *, picky: bool = False) -> list[str]:
    """The player's steps to the nearest of these (row, col) cells, over safe ground; none if there is no way.

    One who is picky goes round other trash if that is as short or, on the way to hand in, still in time.
    """
    sight = sight_from(state)
    if sight is None:
        return []
    goals = {row * sight.board.width + col for row, col in cells}
    handing_in = goals == set(sight.desk)
    direct = sight.route(goals, wary=False) or []
    if not direct and handing_in and state["bell"]:
        return _queue_at_the_door(sight)
    if not picky:
        return direct

    other_trash = set(sight.trash) - goals
    clean = replace(sight, taken=sight.taken | other_trash).route(goals, wary=False)
    longest = len(direct)
    if handing_in and len(sight.pockets) >= sight.capacity and not state["swaps"]:
        longest = max(longest, sight.steps_left or 0)
    return clean if clean and len(clean) <= longest else direct


def _queue_at_the_door(sight: Sight) -> list[str]:
    """Somebody is in it, and will move on."""
    route = sight.way_home()
    if route and sight.is_blocked(route[0]):
        return [WAIT, *route]
    return route


def warning_for(state: YardState, step: str) -> str | None:
    """Why a walk should stop before this step."""
    can_lose_something = not all(item.get("concealed") for item in player_in(state)["pockets"])
    if can_lose_something and cell_after(state, step) in state["teacher"]["watched"]:
        return f"The next step is in reach of {state['teacher']['name']}."
    return None


def cell_after(state: YardState, step: str) -> RowAndCol | None:
    """None once the player has left the yard."""
    cell = cell_of(player_in(state))
    if cell is None:
        return None
    row, col = cell
    down, right = DIRECTIONS.get(step, (0, 0))
    return [row + down, col + right]


def steps_to_hand_in(state: YardState) -> dict[tuple[int, int], int]:
    """From each (row, col), over safe ground and with nobody in the way."""
    sight = sight_from(state)
    if sight is None:
        return {}
    unsafe = (sight.mines - {sight.place}) | sight.doubtful
    steps = {**sight.steps_home, **sight.board.distances(sight.desk, unsafe)}
    return {divmod(place, sight.board.width): count for place, count in steps.items()}
