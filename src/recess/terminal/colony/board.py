"""A colony's tunnels drawn in text, with notes on the insects in them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap

from recess.bots.colony.forecast import forecast
from recess.bots.colony.intents import FLYING_ON, intent_words
from recess.content.catalog import Content
from recess.content.definitions.colony import DRY, WATER
from recess.content.definitions.terrain import by_letter, ground_by_place
from recess.content.words.states import condition
from recess.game import Game
from recess.state.colony import ColonyState, InsectState

_QUEENS_CHAMBER = -1


def board_lines(content: Content, state: ColonyState) -> Iterator[str]:
    """With what its letters stand for, and how the insects on it are."""
    grounds = ground_by_place(state)
    letters = _letters(content, grounds.values())
    yield from _tunnels(state, {at: letters[kind] for at, kind in grounds.items()})
    legend = [f"{letter} {kind}" for kind, letter in letters.items() if len(letter) == 1 and letter not in (DRY, WATER)]
    if legend:
        yield f"Ground: {', '.join(legend)}"
    conditions = Counter(
        (insect["tunnel"], insect["place"], insect["kind"], " ".join(condition(content, insect)))
        for insect in state["ants"] + state["bees"]
    )
    for (tunnel, place, kind, words), count in conditions.items():
        if words:
            yield f"At {tunnel} {place}, {_crowd(kind, count)}: {words}"


def intent_lines(game: Game, state: ColonyState) -> Iterator[str]:
    """What the bees would do if the turn were ended now. That a bee flies on a place goes without saying."""
    ahead = forecast(game, state) if state["bees"] and not state["outcome"] else None
    if ahead is None:
        return
    plans = Counter(
        (bee["tunnel"], bee["place"], bee["kind"], intent_words(game.content_in_play, ahead.intents[bee["id"]]))
        for bee in state["bees"]
        if ahead.intents[bee["id"]] != FLYING_ON
    )
    for (tunnel, place, kind, words), count in plans.items():
        yield f"Next at {tunnel} {place}, {_crowd(kind, count)}: {words or 'Will fall.'}"


def _crowd(kind: str, count: int) -> str:
    return kind if count == 1 else f"{count} x {kind}"


def _letters(content: Content, kinds: Iterable[str]) -> dict[str, str]:
    """Ground that has no letter of its own is spelt out."""
    owners = by_letter(content.grounds)
    letters = {kind: letter for letter, kind in owners.items()}
    return {kind: letters.get(kind, f"[{kind}]") for kind in dict.fromkeys(kinds)}


def _tunnels(state: ColonyState, ground: Mapping[tuple[int, int], str]) -> Iterator[str]:
    """A column for each place: bees above, then ants or the ground, each insect with its armor."""
    bees = _by_place(state["bees"])
    ants = _by_place(state["ants"])
    places = range(len(state["map"][0]))
    table = [["place", *map(str, places)]]
    for tunnel in range(len(state["map"])):
        table.append([bees.get((tunnel, place), "") for place in (_QUEENS_CHAMBER, *places)])
        floor = [_floor(ground[tunnel, place], ants.get((tunnel, place))) for place in places]
        table.append([f"tunnel {tunnel}", *floor])
    widths = [max(3, *map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _floor(ground: str, ants: str | None) -> str:
    """Any but dry ground shows under an ant too. A letter is kept apart from the ant's name."""
    if ants is None:
        return ground
    if ground == DRY:
        return ants
    return f"{ground}/{ants}" if ground.isalnum() else ground + ants


def _by_place(insects: list[InsectState]) -> dict[tuple[int, int], str]:
    crowds: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for insect in insects:
        crowds[insect["tunnel"], insect["place"]][f"{insect['kind']}:{insect['armor']}"] += 1
    return {place: "+".join(starmap(_several, crowd.items())) for place, crowd in crowds.items()}


def _several(insect: str, count: int) -> str:
    return insect if count == 1 else f"{insect}x{count}"
