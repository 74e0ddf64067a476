import re
from collections.abc import Iterable, Iterator

from recess.bots.yard import route_to, steps_to_hand_in, warning_for
from recess.engine.events import Affected, Dropped, Event, Found, Graded, Rang, Said
from recess.engine.snapshot import Json
from recess.game import Game, IllegalMove
from recess.terminal.text import WorldText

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

    def opening(self, player: str) -> Iterable[str]:
        return self._yard("The yard at the start:")

    def progress(self, move: str) -> Iterable[str]:
        if self._shown == self.game.turn or self.game.turn > _ROUNDS_SHOWN:
            return ()
        self._shown = self.game.turn
        return self._yard(f"After round {self._shown}:")

    def closing(self) -> Iterator[str]:
        yield from self._yard("The yard at the end:")
        state = self.game.state()
        yield from map(_standing, state["classmates"])
        if not state["winners"]:
            yield "Not everybody has a grade yet."
            return
        yield f"The MOST INTELLIGENT STUDENT AWARD goes to {' and '.join(state['winners'])}!"
        yield f"Number of moves: {state['turn']}"
        for winner in filter(lambda classmate: classmate["winner"], state["classmates"]):
            yield f"{winner['name']}'s project:{'' if winner['pockets'] else ' empty pockets'}"
            yield from (f"{item['value']:4} {item['name']}" for item in winner["pockets"])

    def position(self) -> Iterator[str]:
        state = self.game.state()
        yield from _picture(state)
        yield f"Round {state['turn']}   Trash left {state['trash']}   Hand in next to the H, through the door D."
        yield from map(_standing, state["classmates"])
        yield from _circumstances(state)

    def news(self, events: list[Event]) -> Iterator[str]:
        state, trash = self.game.state(), self.game.content.trash
        names = {person["id"]: person["name"] for person in (*state["classmates"], state["teacher"])}
        for event in events:
            match event:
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

    def understand(self, typed: str) -> Iterable[str]:
        letters, state = typed.lower().replace(" ", ""), self.game.state()
        if cell := re.fullmatch(r"(\d{1,3})[ ,]+(\d{1,3})", typed):
            return self._walk([[int(cell[1]), int(cell[2])]] * (int(cell[2]) < len(state["ground"][0])))
        if letters == "in":
            return self._walk(state["desk"])
        if not set(letters) <= set(_LETTERS):
            return [typed]
        return [_LETTERS[letter] for letter in letters][: None if state["players"] == 1 else 1] or ["wait"]

    def _walk(self, cells: list[list[int]]) -> Iterator[str]:
        """The way is found anew after each step. With two at the prompt, the turn then passes."""
        while route := route_to(state := self.game.state(), cells, picky=self.keeps_trash):
            if warning := warning_for(state, route[0]):
                raise IllegalMove(warning)
            yield route[0]
            if len(route) == 1 or state["players"] > 1:
                return
        raise IllegalMove("There is no safe way there just now.")

    def _yard(self, heading: str) -> list[str]:
        return [heading, *self.game.state()["grid"], ""]


def _standing(classmate: Json) -> str:
    pockets = f"{len(classmate['pockets'])} of {classmate['capacity']} pockets, worth {classmate['worth']}"
    grade = "no grade yet" if classmate["grade"] is None else f"grade {classmate['grade']:.3f}"
    notes = ", halved for lateness" * classmate["late"] + f", {classmate['total']:.3f} in all" * (
        len(classmate["legs"]) > 1
    )
    return f"{classmate['name']}: IQ {classmate['iq']}, {pockets}, {grade}{notes}"


def _picture(state: Json) -> Iterator[str]:
    """Known trash shows its value, or ~ if it is eaten. A clue is in brackets, and ! is in the teacher's reach."""
    field, player = state["minefield"] or {"clues": [], "sprung": []}, state["classmates"][state["seat"]]
    cells = {(row, col): "!" for row, col in state["teacher"]["watched"] if state["grid"][row][col] == "."}
    cells |= {(row, col): f"({count})" for row, col, count in field["clues"] if state["grid"][row][col] in ".:"}
    cells |= dict.fromkeys(map(tuple, field["sprung"]), "*")
    cells |= {
        (each["row"], each["col"]): "~" if each["eaten"] else str(each["value"])
        for each in state["litter"]
        if each["kind"]
    }
    cells[player["row"], player["col"]] = "@"
    yield "    " + "".join(f"{col:^3}" for col in range(len(state["grid"][0])))
    for row, letters in enumerate(state["grid"]):
        yield (
            f"{row:>2} |"
            + "".join(f"{cells.get((row, col), letter):^3}" for col, letter in enumerate(letters)).rstrip()
        )


def _circumstances(state: Json) -> Iterator[str]:
    player, leg = state["classmates"][state["seat"]], state["leg"]
    if leg["over"]:
        yield f"That was leg {leg['number']} of {leg['of']}. Press Enter for the next, with the starts swapped."
    elif state["bell"] and player["row"] is not None:
        steps = steps_to_hand_in(state).get((player["row"], player["col"]))
        yield f"{player['name']} has {player['steps_left']} steps until the bell, and needs {steps} to hand in."
    for rival in (each for each in state["classmates"] if each["heading"]):
        yield "{} is heading for {} {}.".format(rival["name"], *rival["heading"][-1])
    if state["lesson"]:
        yield "The subject of the day is {subject}, which counts {factor} times.".format(**state["lesson"])
    if state["minefield"]:
        yield "A (number) counts the mines in the eight cells around it. Only : cells can hold one."
        here = [
            count for row, col, count in state["minefield"]["clues"] if (row, col) == (player["row"], player["col"])
        ]
        yield from (f"Mines around you: {count}." for count in here)
    if state["players"] > 1:
        yield f"It is {player['name']}'s step."
    if state["teacher"]["watched"]:
        yield "End a step on a ! and the teacher takes your best item."
    if state["challenge"]:
        yield f"Challenge: {state['challenge']['text']}."
    if state["prompt"]:
        yield state["prompt"]["say"]
