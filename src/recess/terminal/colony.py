from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from recess.engine.snapshot import Json
from recess.terminal.text import WorldText
from recess.text import counted


class ColonyText(WorldText):
    controls = 'Type "ANT TUNNEL PLACE" to deploy, "remove TUNNEL PLACE", or nothing to end the turn.'

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self.game.definition.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str) -> Iterable[str]:
        return [] if move.strip().lower() == "end" else [f"Turn {self.game.turn}: {move}"]

    def closing(self) -> Iterator[str]:
        yield from self._tunnels(self.game.state())
        verdicts = {"won": "The colony won", "lost": "The colony lost", None: "The game is still open"}
        yield f"{verdicts[self.game.outcome]} after {counted(self.game.turn, 'turn')}."

    def position(self) -> Iterator[str]:
        state = self.game.state()
        yield f"Turn {state['turn']}   Food {state['food']}   In the hive {state['hive']}"
        if waves := [wave for wave in state["waves"] if wave["turn"] == state["waves"][0]["turn"]]:
            squads = ", ".join(f"{wave['count']} {wave['kind']} in tunnel {wave['tunnel']}" for wave in waves)
            yield f"Next wave, at the end of turn {waves[0]['turn']}: {squads}"
        yield from self._tunnels(state)
        yield "Ants: " + ", ".join(f"{card['kind']} ({_price(card)})" for card in state["cards"])
        if challenge := state["challenge"]:
            yield f"Challenge: {challenge['text']}{' (missed)' * bool(challenge['excess'])}."
        if prompt := state["prompt"]:
            yield prompt["say"] + (
                " Type: {ant} {tunnel} {place}".format(**prompt["deploy"]) if prompt["deploy"] else ""
            )

    def understand(self, typed: str) -> list[str]:
        words = typed.lower().split()
        return [f"deploy {typed}" if len(words) == 3 and words[0] not in ("deploy", "remove") else typed or "end"]

    def _tunnels(self, state: Json) -> Iterator[str]:
        """A column for each place: bees above, then ants or the ground, each insect with its armor."""
        bees, ants = _by_place(state["bees"]), _by_place(state["ants"])
        places = range(len(state["map"][0]))
        table = [["place", *map(str, places)]]
        for tunnel, ground in enumerate(state["map"]):
            table.append([bees.get((tunnel, -1), ""), *(bees.get((tunnel, place), "") for place in places)])
            floor = [ground[place].strip(".") + ants.get((tunnel, place), "") or "." for place in places]
            table.append([f"tunnel {tunnel}", *floor])
        widths = [max(3, *map(len, column)) for column in zip(*table, strict=True)]
        for row in table:
            yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _price(card: Json) -> str:
    return str(card["cost"]) if card["left"] is None else f"{card['left']} left"


def _by_place(insects: list[Json]) -> dict[tuple[int, int], str]:
    crowds: defaultdict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for insect in insects:
        crowds[insect["tunnel"], insect["place"]][f"{insect['kind']}:{insect['armor']}"] += 1
    return {
        place: "+".join(name if count == 1 else f"{name}x{count}" for name, count in crowd.items())
        for place, crowd in crowds.items()
    }
