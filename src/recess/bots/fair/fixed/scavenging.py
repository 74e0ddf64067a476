"""A week's recess, in which trash counts as gear as well as for the grade."""

from collections.abc import Mapping
from dataclasses import replace

from recess.bots.fair.fixed.decks import Deck, deck_in, refits
from recess.bots.fair.fixed.tryouts import Tryouts
from recess.bots.yard import sight_from
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_fair, as_yard
from recess.state.yard import YardState, player_in
from recess.worlds.yard.policies import decide, planner
from recess.worlds.yard.sight import WAIT, Appraisal, Sight

_LARGEST_BONUS = 30
"""For a piece that lets an ant do what none of the colony can."""


def gear_bonuses(week: Game, tryouts: Tryouts) -> dict[str, int]:
    """What each kind of today's trash counts for as gear, beside its value."""
    state = as_fair(week.state())
    yard = as_yard(state["stage"])
    kinds = {trash["kind"] for trash in yard["litter"] if trash["kind"]}
    kinds |= {item["kind"] for item in player_in(yard)["pockets"]}
    deck = tryouts.fitted_out(deck_in(state), (ant["kind"] for ant in state["ants"]))
    return {kind: round(_LARGEST_BONUS * _lead_with(kind, deck, tryouts)) for kind in sorted(kinds)}


def _lead_with(item: str, deck: Deck, tryouts: Tryouts) -> float:
    found = deck._replace(stash=(item,))
    every = (refit for member in deck.ants for refit in refits(found, tryouts.bench, member.kind))
    return max([0, *(tryouts.lead(refit.member, deck.ants) for refit in every if refit.item == item)])


def step(bonuses: Mapping[str, int], rng: Rng, yard: Game) -> str:
    state = as_yard(yard.state())
    sight = sight_from(state)
    if sight is None:
        return WAIT
    return decide(planner, with_bonuses(bonuses, state, sight), rng)[0]


def with_bonuses(bonuses: Mapping[str, int], state: YardState, sight: Sight) -> Sight:
    items = player_in(state)["pockets"]
    revalued = replace(sight, pockets=[item["value"] + bonuses.get(item["kind"], 0) for item in items])
    if len(items) >= sight.capacity:
        cheapest = min(items, key=lambda item: item["value"], default=None)
        if cheapest and bonuses.get(cheapest["kind"]):
            return replace(revalued, trash=())  # One more find would push out a piece that it wants.
        return revalued

    held = {item["kind"] for item in items}
    bonus_at = {
        each["row"] * sight.board.width + each["col"]: bonuses.get(each["kind"], 0)
        for each in state["litter"]
        if each["kind"] and each["kind"] not in held
    }

    def appraise(place: int) -> Appraisal:
        find = sight.appraise(place)
        return find._replace(value=find.value + bonus_at.get(place, 0))

    return replace(revalued, appraise=appraise)
