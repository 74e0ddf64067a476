import re
from collections.abc import Iterable, Iterator, Sequence

from recess.bots.yard import route_to, warning_for
from recess.bots.yard.handing_in import EmptyProjectGuard
from recess.content.definitions.yard import Yard
from recess.engine.events import Affected, Dropped, Event, Found, Graded, Rang, Said, Swapped
from recess.game import Game, IllegalMove
from recess.state import as_yard
from recess.state.yard import ClassmateState, YardState
from recess.terminal.text import WorldText
from recess.terminal.yard.position import bonus_lines, circumstances, drawing, swap_lines

_ROUNDS_SHOWN = 10
_LETTERS = {"n": "north", "s": "south", "e": "east", "w": "west"}


class YardText(WorldText):
    controls = (
        'You are the @. Type n, s, e or w to step ("nnee" takes four), "ROW COL" to walk there, '
        '"in" to hand in, or nothing to wait.'
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._shown = game.turn
        self._guard = EmptyProjectGuard()

    def opening(self, player: str) -> Iterable[str]:
        return self._yard("The yard at the start:")

    def progress(self, move: str, events: Sequence[Event]) -> Iterator[str]:
        level = self.game.definition
        speeches: list[Event] = [event for event in events if isinstance(event, Said)]
        if speeches and isinstance(level, Yard) and level.speech:
            yield from self.describe_events(speeches)
        if self._shown != self.game.turn and self.game.turn <= _ROUNDS_SHOWN:
            self._shown = self.game.turn
            yield from self._yard(f"After round {self._shown}:")

    def closing(self) -> Iterator[str]:
        yield from self._yard("The yard at the end:")
        state = self._state()
        yield from map(_standing, state["classmates"])
        if not state["winners"]:
            yield "Not everybody has a grade yet."
            return
        yield f"The MOST INTELLIGENT STUDENT AWARD goes to {' and '.join(state['winners'])}!"
        yield f"Number of moves: {state['turn']}"
        for classmate in state["classmates"]:
            if classmate["winner"]:
                yield from _project(classmate)

    def position(self) -> Iterator[str]:
        state = self._state()
        yield from drawing(state)
        yield f"Round {state['turn']}   Trash left {state['trash']}   Hand in next to the H, through the door D."
        yield from map(_standing, state["classmates"])
        yield from bonus_lines(self.game.content, state)
        yield from circumstances(self.game.content, state)
        yield from swap_lines(self.game.content, state)

    def describe_events(self, events: list[Event]) -> Iterator[str]:
        state = self._state()
        trash = self.game.content.trash
        names = {classmate["id"]: classmate["name"] for classmate in state["classmates"]}
        names[state["teacher"]["id"]] = state["teacher"]["name"]
        for event in events:
            match event:
                case Found(who, kind, "left", value):
                    yield f"{names[who]} has no room for {trash[kind].name}, worth {value}."
                case Found(who, kind, "eaten"):
                    yield f"{names[who]} found {trash[kind].name}, and ate it."
                case Swapped(who, _, kind, value, left):
                    yield f"{names[who]} put down {trash[left].name}, and took {trash[kind].name}, worth {value}."
                case Found(who, kind, fate, value):
                    yield f"{names[who]} found {trash[kind].name}, worth {value}: {fate}."
                case Dropped(who, kind, cause):
                    yield f"{names[who]} lost {trash[kind].name} ({cause})."
                case Affected(who, "dazed"):
                    yield f"{names[who]} stepped on a mine!"
                case Rang():
                    yield "The bell rings. From now on a project counts half."
                case Said(who, line):
                    yield f'{names[who]}: "{line}"'
                case Graded(who):
                    yield f"{names[who]} has handed in."

    def moves_for(self, typed: str) -> Iterator[str]:
        for move in self._moves_meant(typed):
            if warning := self._guard.warning_for_move(self._state(), move.lower(), self.game.moves()):
                raise IllegalMove(warning)
            yield move

    def _moves_meant(self, typed: str) -> Iterable[str]:
        state = self._state()
        if cell := re.fullmatch(r"(\d{1,3})[ ,]+(\d{1,3})", typed):
            row, col = map(int, cell.groups())
            if col >= len(state["ground"][0]):  # It would stand for a cell of a later row.
                return self._walk([])
            return self._walk([[row, col]])
        letters = typed.lower().replace(" ", "")
        if not letters:
            return ["wait"]
        if letters == "in":
            return self._walk(state["desk"])
        if not set(letters) <= set(_LETTERS):
            return [typed]
        if state["players"] > 1:  # The next step is the other player's.
            return [_LETTERS[letters[0]]]
        return [_LETTERS[letter] for letter in letters]

    def _walk(self, cells: list[list[int]]) -> Iterator[str]:
        """The way is found anew after each step. With two at the prompt, the turn then passes."""
        if warning := self._guard.warning_for_walk(self._state(), cells):
            raise IllegalMove(warning)
        while True:
            state = self._state()
            route = route_to(state, cells, picky=self.keeps_trash)
            if not route:
                raise IllegalMove("There is no safe way there just now.")
            if warning := warning_for(state, route[0]):
                raise IllegalMove(warning)
            yield route[0]
            if len(route) == 1 or state["players"] > 1:
                return

    def _yard(self, heading: str) -> list[str]:
        return [heading, *self._state()["grid"], ""]

    def _state(self) -> YardState:
        return as_yard(self.game.state())


def _standing(classmate: ClassmateState) -> str:
    pockets = f"{len(classmate['pockets'])} of {classmate['capacity']} pockets, worth {classmate['worth']}"
    grade = "no grade yet" if classmate["grade"] is None else f"grade {classmate['grade']:.3f}"
    line = f"{classmate['name']}: IQ {classmate['iq']}, {pockets}, {grade}"
    if classmate["late"]:
        line += ", halved for lateness"
    if len(classmate["legs"]) > 1:
        line += f", {classmate['total']:.3f} in all"
    return line


def _project(classmate: ClassmateState) -> list[str]:
    heading = f"{classmate['name']}'s project:"
    if not classmate["pockets"]:
        return [f"{heading} empty pockets"]
    return [heading, *(f"{item['value']:4} {item['name']}" for item in classmate["pockets"])]
