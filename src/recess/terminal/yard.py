from collections.abc import Iterable, Iterator

from recess.engine.events import Event, Found, Graded, Said
from recess.engine.snapshot import Json
from recess.game import Game
from recess.terminal.text import WorldText

_ROUNDS_SHOWN = 10
_LETTERS = {"n": "north", "s": "south", "e": "east", "w": "west"}


class YardText(WorldText):
    controls = 'Type n, s, e or w to step ("nnee" takes four steps), or nothing to wait. You are the @.'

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
        player = state["classmates"][state["seat"]]
        for row, cells in enumerate(state["grid"]):
            yield " ".join("@" if (row, col) == (player["row"], player["col"]) else at for col, at in enumerate(cells))
        yield f"Round {state['turn']}   Trash left {state['trash']}   Hand in next to the H, through the door D."
        yield from map(_standing, state["classmates"])

    def news(self, events: list[Event]) -> Iterator[str]:
        names = {classmate["id"]: classmate["name"] for classmate in self.game.state()["classmates"]}
        for event in events:
            match event:
                case Found(who, kind, fate):
                    item = self.game.content.trash[kind]
                    yield f"{names[who]} found {item.name}, worth {item.value}: {fate}."
                case Said(who, line):
                    yield f'{names[who]}: "{line}"'
                case Graded(who):
                    yield f"{names[who]} has handed in."

    def understand(self, typed: str) -> list[str]:
        letters = typed.lower().replace(" ", "")
        return [_LETTERS[letter] for letter in letters] or ["wait"] if set(letters) <= set(_LETTERS) else [typed]

    def _yard(self, heading: str) -> list[str]:
        return [heading, *self.game.state()["grid"], ""]


def _standing(classmate: Json) -> str:
    pockets = f"{len(classmate['pockets'])} of {classmate['capacity']} pockets, worth {classmate['worth']}"
    grade = "no grade yet" if classmate["grade"] is None else f"grade {classmate['grade']:.3f}"
    return f"{classmate['name']}: IQ {classmate['iq']}, {pockets}, {grade}"
