from collections.abc import Iterable, Iterator

from recess.bots.mountain import entrances
from recess.bots.mountain.last_drop import LastDropGuard
from recess.bots.mountain.logic import met_a_wumpus, post_mortem, room_above
from recess.content.words.expeditions import bag_in_words
from recess.engine.events import Event
from recess.game import Game, IllegalMove
from recess.saves.marks import FLAG, TICK, subject
from recess.state import as_mountain
from recess.state.mountain import MountainState, RoomState
from recess.terminal.mountain import expedition
from recess.terminal.mountain.pyramid import LEGEND, addresses, drawing
from recess.terminal.text import WorldText
from recess.text import quoted, slug

_UNMARK = "unmark"
_CONTROLS = (
    "Type the number or the name of an open room, or in a pyramid its address, such as b2. "
    'Mark a room with "flag", "tick" or "unmark" before that.'
)


class MountainText(WorldText):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._told = 0
        self._last_drop = LastDropGuard()

    @property
    def controls(self) -> str:
        return expedition.CONTROLS if as_mountain(self.game.state())["expedition"] else _CONTROLS

    def opening(self, player: str) -> Iterable[str]:
        return [f"Hunter's name: {player}", "Hunter's report:"]

    def closing(self) -> Iterable[str]:
        """The lines of the report that have not been shown yet."""
        state = as_mountain(self.game.state())
        untold = state["report"][self._told :]
        self._told = len(state["report"])
        if state["pyramid"] and met_a_wumpus(state):
            untold.append(post_mortem(state).why)
        elif state["expedition"] and state["outcome"]:
            untold.append(bag_in_words(self.game.content_in_play, state["expedition"]))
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
            yield from ("", *drawing(state, state["pyramid"], marks), "", LEGEND, *self._standing(state))
        for number, room in enumerate(self._open_rooms(rooms), 1):
            where = address.get(room["id"]) or _below(room_above(rooms, room))
            line = f"{number:3}. {room['name']} ({where})"
            if mark := self._mark_on(room):
                line += f" [{mark}]"
            yield line
        if state["prompt"]:
            yield state["prompt"]["say"]

    def describe_events(self, events: list[Event]) -> Iterable[str]:
        state = as_mountain(self.game.state())
        return expedition.event_lines(self.game.content_in_play, state["rooms"], events)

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
        state = as_mountain(self.game.state())
        verb, _, target = typed.partition(" ")
        if state["expedition"] and verb.lower() == "leave":
            return [typed]
        if state["expedition"] and verb.lower() == "shoot":
            aimed_at = self._room(target.strip())
            return [f"shoot {aimed_at['name'] if aimed_at else target}"]
        name = typed[len("enter ") :] if typed.lower().startswith("enter ") else typed
        room = self._room(name, numbered=name == typed)
        if room is None:
            return [f"enter {name}"]
        if room["status"] == "open" and self._mark_on(room) == FLAG:
            raise IllegalMove(f'You flagged the {room["name"]}. To go in, first type "unmark {name}".')
        if warning := self._last_drop.warning(state, self.game.content_in_play, room):
            raise IllegalMove(warning)
        return [f"enter {room['name']}"]

    def _standing(self, state: MountainState) -> list[str]:
        """Under a pyramid's drawing."""
        if not (state["pyramid"] and state["expedition"]):
            return [_score(state)]
        content = self.game.content_in_play
        kit = expedition.kit_line(content, state["expedition"])
        sights = expedition.sight_lines(content, state["rooms"])
        return [expedition.LEGEND, *sights, f"Wumpuses: {state['pyramid']['wumpuses']}. {kit}"]

    def _mark_on(self, room: RoomState) -> str:
        """An arrow settles what a mark only supposes."""
        return "" if room.get("shot") else self.notes.get(subject(self.game, room["id"]), "")

    def _open_rooms(self, rooms: list[RoomState]) -> list[RoomState]:
        by_move = {f"enter {room['name']}": room for room in rooms if room["status"] == "open"}
        return [by_move[move] for move in entrances(self.game)]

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
