from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import starmap

from recess.content.definitions.colony import DRY
from recess.state import as_colony
from recess.state.colony import CardState, ColonyState, InsectState, PromptState
from recess.terminal.text import WorldText
from recess.text import counted

_QUEENS_CHAMBER = -1


class ColonyText(WorldText):
    controls = 'Type "ANT TUNNEL PLACE" to deploy, "remove TUNNEL PLACE", or nothing to end the turn.'

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self.game.definition.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str) -> Iterable[str]:
        return [] if move.strip().lower() == "end" else [f"Turn {self.game.turn}: {move}"]

    def closing(self) -> Iterator[str]:
        yield from _tunnels(as_colony(self.game.state()))
        verdicts = {"won": "The colony won", "lost": "The colony lost", None: "The game is still open"}
        yield f"{verdicts[self.game.outcome]} after {counted(self.game.turn, 'turn')}."

    def position(self) -> Iterator[str]:
        state = as_colony(self.game.state())
        yield f"Turn {state['turn']}   Food {state['food']}   In the hive {state['hive']}"
        if state["waves"]:
            turn = state["waves"][0]["turn"]
            waves = [wave for wave in state["waves"] if wave["turn"] == turn]
            squads = ", ".join(f"{wave['count']} {wave['kind']} in tunnel {wave['tunnel']}" for wave in waves)
            yield f"Next wave, at the end of turn {turn}: {squads}"
        yield from _tunnels(state)
        yield "Ants: " + ", ".join(f"{card['kind']} ({_price(card)})" for card in state["cards"])
        if challenge := state["challenge"]:
            missed = " (missed)" if challenge["excess"] else ""
            yield f"Challenge: {challenge['text']}{missed}."
        if state["prompt"]:
            yield _prompt_line(state["prompt"])

    def moves_for(self, typed: str) -> list[str]:
        words = typed.lower().split()
        if len(words) == 3 and words[0] not in ("deploy", "remove"):
            return [f"deploy {typed}"]
        return [typed or "end"]


def _price(card: CardState) -> str:
    return str(card["cost"]) if card["left"] is None else f"{card['left']} left"


def _prompt_line(prompt: PromptState) -> str:
    if deploy := prompt["deploy"]:
        return f"{prompt['say']} Type: {deploy['ant']} {deploy['tunnel']} {deploy['place']}"
    return prompt["say"]


def _tunnels(state: ColonyState) -> Iterator[str]:
    """A column for each place: bees above, then ants or the ground, each insect with its armor."""
    bees = _by_place(state["bees"])
    ants = _by_place(state["ants"])
    places = range(len(state["map"][0]))
    table = [["place", *map(str, places)]]
    for tunnel, ground in enumerate(state["map"]):
        table.append([bees.get((tunnel, place), "") for place in (_QUEENS_CHAMBER, *places)])
        floor = [_floor(ground[place], ants.get((tunnel, place))) for place in places]
        table.append([f"tunnel {tunnel}", *floor])
    widths = [max(3, *map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _floor(ground: str, ants: str | None) -> str:
    """Water shows under an ant too."""
    if ants is None:
        return ground
    return ants if ground == DRY else ground + ants


def _by_place(insects: list[InsectState]) -> dict[tuple[int, int], str]:
    crowds: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for insect in insects:
        crowds[insect["tunnel"], insect["place"]][f"{insect['kind']}:{insect['armor']}"] += 1
    return {place: "+".join(starmap(_several, crowd.items())) for place, crowd in crowds.items()}


def _several(insect: str, count: int) -> str:
    return insect if count == 1 else f"{insect}x{count}"
