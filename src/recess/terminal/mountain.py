from collections.abc import Iterable, Iterator

from recess.bots.logic import post_mortem, room_above
from recess.game import Game, IllegalMove
from recess.saves.marks import FLAG, TICK, subject
from recess.state import as_mountain
from recess.state.mountain import MountainState, RoomState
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
        state = as_mountain(self.game.state())
        untold = state["report"][self._told :]
        self._told = len(state["report"])
        if state["pyramid"] and state["outcome"] == "lost":
            untold.append(post_mortem(state).why)
        elif state["pyramid"] and state["outcome"] == "won":
            untold.append(_score(state))
        return untold

    def position(self) -> Iterator[str]:
        yield from self.closing()
        state = as_mountain(self.game.state())
        rooms = state["rooms"]
        address = addresses(rooms) if state["pyramid"] else {}
        if state["pyramid"]:
            marks = [self._mark_on(room) for room in rooms]
            yield from ("", *drawing(state, state["pyramid"], marks), "", LEGEND, _score(state))
        for number, room in enumerate(self._open_rooms(rooms), 1):
            where = address.get(room["id"]) or _below(room_above(rooms, room))
            line = f"{number:3}. {room['name']} ({where})"
            if mark := self._mark_on(room):
                line += f" [{mark}]"
            yield line
        if state["prompt"]:
            yield state["prompt"]["say"]

    def take_note(self, typed: str) -> bool:
        word, _, rest = typed.partition(" ")
        mark = word.lower()
        if mark not in (FLAG, TICK, _UNMARK) or self._room(typed):  # A room may be called Flag Hall.
            return False
        room = self._room(rest.strip())
        if room is None or room["status"] == "visited":
            raise IllegalMove(f"There is no unvisited room {quoted(rest)} to mark.")
        if mark == _UNMARK:
            self.notes.pop(subject(self.game, room["id"]), None)
        else:
            self.notes[subject(self.game, room["id"])] = mark
        return True

    def moves_for(self, typed: str) -> list[str]:
        name = typed[len("enter ") :] if typed.lower().startswith("enter ") else typed
        room = self._room(name, numbered=name == typed)
        if room is None:
            return [f"enter {name}"]
        if room["status"] == "open" and self._mark_on(room) == FLAG:
            raise IllegalMove(f'You flagged the {room["name"]}. To go in, first type "unmark {name}".')
        return [f"enter {room['name']}"]

    def _mark_on(self, room: RoomState) -> str:
        return self.notes.get(subject(self.game, room["id"]), "")

    def _open_rooms(self, rooms: list[RoomState]) -> list[RoomState]:
        by_move = {f"enter {room['name']}": room for room in rooms if room["status"] == "open"}
        return [by_move[move] for move in self.game.moves()]

    def _room(self, typed: str, *, numbered: bool = True) -> RoomState | None:
        """By its number in the list, its address or its name."""
        state = as_mountain(self.game.state())
        rooms = state["rooms"]
        open_rooms = self._open_rooms(rooms)
        known = {slug(room["name"]): room for room in (*rooms, *open_rooms) if room["name"]}
        known |= {room["name"]: room for room in open_rooms if room["name"]}
        if state["pyramid"]:
            known |= {address: rooms[room] for room, address in addresses(rooms).items()}
        if numbered:
            known |= {str(number): room for number, room in enumerate(open_rooms, 1)}
        return known.get(typed) or known.get(slug(typed))


def _below(above: RoomState) -> str:
    words = f"below the {above['name']}"
    if above["stench"]:
        words += ", which smells"
    if above["near_scales"]:
        words += ", near the scales"
    return words


def _score(state: MountainState) -> str:
    assert state["pyramid"] and state["challenge"], "only a pyramid has a par, which is its challenge"
    entered, par = state["challenge"]["counts"]["rooms"]
    return f"Rooms entered: {entered}, par {par}. Wumpuses: {state['pyramid']['wumpuses']}."
