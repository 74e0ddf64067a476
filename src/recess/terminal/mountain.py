from collections.abc import Iterable, Iterator

from recess.bots.logic import post_mortem
from recess.game import Game, IllegalMove, Json
from recess.saves.marks import FLAG, TICK, subject
from recess.terminal.pyramid import LEGEND, addresses, drawing
from recess.terminal.text import WorldText
from recess.text import quoted, slug

_UNMARK = "unmark"


class MountainText(WorldText):
    controls = (
        "Type the number or the name of an open room, or in a pyramid its address, such as b2. "
        'Mark a room with "flag", "tick" or "unmark" before that.'
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._told = 0

    def opening(self, player: str) -> Iterable[str]:
        return [f"Hunter's name: {player}", "Hunter's report:"]

    def closing(self) -> Iterable[str]:
        """The lines of the report that have not been shown yet."""
        state = self.game.state()
        untold: list[str] = state["report"][self._told :]
        self._told = len(state["report"])
        if state["pyramid"] and self.game.outcome:
            untold.append(post_mortem(state).why if self.game.outcome == "lost" else _score(state))
        return untold

    def position(self) -> Iterator[str]:
        yield from self.closing()
        state = self.game.state()
        rooms = state["rooms"]
        address = addresses(rooms) if state["pyramid"] else {}
        if state["pyramid"]:
            marks = [self.notes.get(subject(self.game, room["id"]), "") for room in rooms]
            yield from ("", *drawing(state, marks), "", LEGEND, _score(state))
        for number, room in enumerate(self._open_rooms(rooms), 1):
            above, mark = rooms[room["parent"]], self.notes.get(subject(self.game, room["id"]))
            where = address.get(room["id"]) or (
                f"below the {above['name']}{', which smells' * above['stench']}"
                + ", near the scales" * above["near_scales"]
            )
            yield f"{number:3}. {room['name']} ({where})" + (f" [{mark}]" if mark else "")
        if state["prompt"]:
            yield state["prompt"]["say"]

    def annotate(self, typed: str) -> bool:
        word, _, rest = typed.partition(" ")
        if word.lower() not in (FLAG, TICK, _UNMARK) or self._room(typed):  # A room may be called Flag Hall.
            return False
        room = self._room(rest.strip())
        if room is None or room["status"] == "visited":
            raise IllegalMove(f"There is no unvisited room {quoted(rest)} to mark.")
        if word.lower() == _UNMARK:
            self.notes.pop(subject(self.game, room["id"]), None)
        else:
            self.notes[subject(self.game, room["id"])] = word.lower()
        return True

    def understand(self, typed: str) -> list[str]:
        name = typed[len("enter ") :] if typed.lower().startswith("enter ") else typed
        room = self._room(name, numbered=name == typed)
        if room and room["status"] == "open" and self.notes.get(subject(self.game, room["id"])) == FLAG:
            raise IllegalMove(f'You flagged the {room["name"]}. To go in, first type "unmark {name}".')
        return [f"enter {room['name'] if room else name}"]

    def _open_rooms(self, rooms: list[Json]) -> list[Json]:
        by_move = {f"enter {room['name']}": room for room in rooms if room["status"] == "open"}
        return [by_move[move] for move in self.game.moves()]

    def _room(self, typed: str, *, numbered: bool = True) -> Json | None:
        """By its number in the list, its address or its name."""
        state = self.game.state()
        rooms, open_rooms = state["rooms"], self._open_rooms(state["rooms"])
        known = {slug(room["name"]): room for room in (*rooms, *open_rooms) if room["name"]}
        known |= {room["name"]: room for room in open_rooms}
        if state["pyramid"]:
            known |= {address: rooms[room] for room, address in addresses(rooms).items()}
        if numbered:
            known |= {str(number): room for number, room in enumerate(open_rooms, 1)}
        return known.get(typed) or known.get(slug(typed))


def _score(state: Json) -> str:
    entered, par = state["challenge"]["counts"]["rooms"]
    return f"Rooms entered: {entered}, par {par}. Wumpuses: {state['pyramid']['wumpuses']}."
