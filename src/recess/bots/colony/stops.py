"""When a colony that plays on by itself should stop, because there is something to decide."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from recess.bots.colony.forecast import Forecast
from recess.bots.colony.moves import cards_in
from recess.content.catalog import Content
from recess.engine.events import Appeared, Became, Event
from recess.state.colony import ColonyState
from recess.text import listed

_NEAR_THE_QUEEN = 2
"""A bee that has come this far leaves a turn or two in which to answer."""
_MOST_NAMES = 3


class Situation(NamedTuple):
    state: ColonyState
    playable: frozenset[str]
    """The cards that can be played somewhere."""


def situation_of(state: ColonyState, moves: Iterable[str]) -> Situation:
    return Situation(state, frozenset(cards_in(moves)))


def peril(ahead: Forecast | None) -> str | None:
    """Why the next turn should be ended by nobody but the player."""
    if ahead is None:
        return None
    if ahead.breaches:
        return "A bee is about to get through."
    if ahead.loses:
        return "The game is about to be lost."
    return "A heart is about to be lost." if ahead.costs_a_heart else None


def reason_to_stop(
    content: Content, before: Situation, events: Sequence[Event], now: Situation, ahead: Forecast | None
) -> str | None:
    """After a turn with these events: the most pressing one, if there is any."""
    return (
        peril(ahead)
        or next(_threats(content, before.state, events, now.state, ahead), None)
        or next(_openings(content, before, now), None)
    )


def _threats(
    content: Content, before: ColonyState, events: Sequence[Event], now: ColonyState, ahead: Forecast | None
) -> Iterator[str]:
    for ant in now["ants"]:
        if ahead and ant["id"] in ahead.dies:
            yield f"Your {content.ants[ant['kind']].name} is about to fall."
    if any(isinstance(event, Appeared) and event.side == "bee" and event.parent is None for event in events):
        yield "A wave has come in."
    if _last_wave(now) > _last_wave(before):
        yield "A new wave is on its way."
    earlier = {bee["id"]: bee for bee in before["bees"]}
    changed = {event.who for event in events if isinstance(event, Became)}
    for bee in now["bees"]:
        if ahead and ahead.dies.get(bee["id"]) == 1:
            continue
        name = content.bees[bee["kind"]].name
        was = earlier.get(bee["id"])
        if was is None:
            yield f"{name} has joined in."
        elif bee["id"] in changed:
            yield f"A bee has become {name}."
        elif bee["tunnel"] != was["tunnel"]:
            yield f"{name} has changed tunnel."
        elif bee["place"] <= _NEAR_THE_QUEEN < was["place"]:
            yield f"{name} is nearing the queen."


def _openings(content: Content, before: Situation, now: Situation) -> Iterator[str]:
    state = now.state
    if state["prompt"] and state["prompt"] != before.state["prompt"]:
        yield "There is new advice."
    fresh = now.playable - before.playable
    if names := [content.ants[card["kind"]].name for card in state["cards"] if card["kind"] in fresh]:
        yield f"{listed(names) if len(names) <= _MOST_NAMES else 'More cards'} can be played now."
    if now.playable and state["larder"] is not None and before.state["food"] < state["larder"] <= state["food"]:
        yield "The larder is full."


def _last_wave(state: ColonyState) -> int:
    return state["waves"][-1]["turn"] if state["waves"] else -1
