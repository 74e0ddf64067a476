"""The planner's route, and why it is the best."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from recess.bots.advice import Hint
from recess.bots.yard.seeing import litter_by_place, sight_from
from recess.bots.yard.steps import choosy, is_worth_a_wait
from recess.bots.yard.swaps import Bonuses, Haul, Swap
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_yard
from recess.state.yard import LitterState, YardState, player_in, swap_move, underfoot
from recess.text import without_article
from recess.worlds.yard.policies import planner
from recess.worlds.yard.sight import WAIT, Sight


def hint(game: Game, revalue: Callable[[YardState, Sight], Sight] = lambda state, sight: sight) -> Hint:
    """`revalue` can change what the trash is taken to be worth. A yard with swaps has `hint_with_bonuses` for that."""
    state = as_yard(game.state())
    if state["swaps"]:
        return hint_with_bonuses(game, {})
    return _route_hint(game.content, state, revalue)


def hint_with_bonuses(game: Game, bonuses: Bonuses) -> Hint:
    """For a yard with swaps. Its route ends at the first piece that is worth a swap, with that swap."""
    state = as_yard(game.state())
    haul = Haul(player_in(state), bonuses)
    litter = litter_by_place(state)
    here = underfoot(state)
    if here and (swap := haul.best_swap(here)):
        why = f"Swap the {_held(state, swap)} for the {_name_of(game.content, here)}."
        return Hint([swap_move(swap.pocket)], why)
    if here and is_worth_a_wait(state):
        return Hint([WAIT], f"Wait, to pick up the {_name_of(game.content, here)}.")
    walk = _route_hint(game.content, state, partial(choosy, haul))
    for steps, place in enumerate(walk.places, 1):
        if place in litter and (swap := haul.best_swap(litter[place])):
            why = f"Go for the {_name_of(game.content, litter[place])}, and swap the {_held(state, swap)} for it."
            return Hint([*walk.moves[:steps], swap_move(swap.pocket)], why, walk.places[:steps])
    return walk


def _route_hint(content: Content, state: YardState, revalue: Callable[[YardState, Sight], Sight]) -> Hint:
    sight = sight_from(state)
    if sight is None:
        return Hint([WAIT], "Wait for the next leg.")
    if player_in(state)["late"]:  # There is nothing left to hurry for.
        sight = replace(sight, steps_left=None)
    route = planner(revalue(state, sight), Rng(0))
    if route[0] == WAIT:
        return Hint([WAIT], "Wait a moment, until the way is clear.")
    places = sight.board.along(sight.place, route)
    return Hint(route, _why_go(content, state, sight, places[-1]), places)


def _why_go(content: Content, state: YardState, sight: Sight, goal: int) -> str:
    if goal in sight.desk:
        return "Hand in. Nothing that you can still get is worth it."
    trash = litter_by_place(state).get(goal)
    if trash is None:
        return "Walk over safe ground, for a new clue."
    name = _name_of(content, trash)
    if state["bell"] and not player_in(state)["late"]:
        return f"Go for the {name}. It begins the best route home."
    return f"Go for the {name}. It gives the most for each step."


def _held(state: YardState, swap: Swap) -> str:
    return without_article(player_in(state)["pockets"][swap.pocket]["name"])


def _name_of(content: Content, trash: LitterState) -> str:
    return without_article(content.trash[trash["kind"]].name) if trash["kind"] else "heap"
