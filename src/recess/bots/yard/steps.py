"""A bot's next move, by one of the rivals' policies."""

from recess.bots.yard.seeing import litter_by_place, sight_from
from recess.bots.yard.swaps import Bonuses, Haul
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_yard
from recess.state.yard import YardState, player_in, swap_move, underfoot
from recess.worlds.yard.policies import Policy, decide, is_time_to_go, planner
from recess.worlds.yard.sight import WAIT, Sight


def step(policy: Policy, game: Game, rng: Rng) -> str:
    state = as_yard(game.state())
    if state["swaps"]:
        return step_with_bonuses(state, {}, rng, policy)
    sight = sight_from(state)
    return decide(policy, sight, rng)[0] if sight else WAIT


def step_with_bonuses(state: YardState, bonuses: Bonuses, rng: Rng, policy: Policy = planner) -> str:
    """The next move in a yard with swaps."""
    sight = sight_from(state)
    if sight is None:
        return WAIT
    haul = Haul(player_in(state), bonuses)
    here = underfoot(state)
    if here and (swap := haul.best_swap(here)):
        return swap_move(swap.pocket)
    if is_worth_a_wait(state):
        return WAIT
    return decide(policy, choosy(haul, state, sight), rng)[0]


def choosy(haul: Haul, state: YardState, sight: Sight) -> Sight:
    """With only the pieces that are worth a walk. The one underfoot has been decided on already."""
    elsewhere = {place: trash for place, trash in litter_by_place(state).items() if place != sight.place}
    return haul.revalued(sight, elsewhere)


def is_worth_a_wait(state: YardState) -> bool:
    """The teacher has emptied a pocket, and a wait puts the piece underfoot into it."""
    here = underfoot(state)
    if here is None or "swaps" in here:
        return False
    sight = sight_from(state)
    return sight is not None and sight.place not in sight.watched and not is_time_to_go(sight)
