from collections.abc import Iterable, Iterator, Sequence

from recess.content.definitions.fair import Fair
from recess.content.gear import Outfitter
from recess.content.patch_words import explained
from recess.content.state_words import gear_sentences
from recess.engine.events import Event
from recess.game import Game
from recess.state import as_fair, as_yard
from recess.state.fair import FairState, todays_depth
from recess.state.yard import LitterState
from recess.terminal import text_for
from recess.terminal.text import WorldText


class FairText(WorldText):
    """During a stage, that world's text speaks."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.definition, Fair)
        self._level = game.definition
        self._outfitter = Outfitter(game.content)
        self._stage_text: WorldText | None = None

    @property
    def controls(self) -> str:
        if stage := self._stage():
            return stage.controls
        return 'Between the stages, type a move that is listed or its number, or nothing for "next".'

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self._level.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str) -> Iterator[str]:
        state = as_fair(self.game.state())
        stage = state["stage"]
        if stage and state["news"]:
            yield f"{self._day(state)}, {state['phase']}: {stage['outcome']}. {state['news']}"
        elif not stage and move != "next":
            yield f"{self._day(state)}: {move}"

    def closing(self) -> Iterator[str]:
        state = as_fair(self.game.state())
        for day, page in zip(self._level.days, state["diary"], strict=False):
            if page["nights"]:
                recruit = self.game.content.ants[page["recruit"]].name if page["recruit"] else "no recruit"
                night = ", then ".join(page["nights"])
                yield f"{day.name}: grade {page['grade']:.2f}, {page['food']} food, {recruit}, night {night}"
        if award := state["award"]:
            yield f"The judges award: {award['name']}. {award['remark']}"
        yield f"Hearts left: {state['hearts']}. Seed: {self.game.seed}."

    def position(self) -> Iterator[str]:
        state = as_fair(self.game.state())
        stage = self._stage()
        yield f"{self._day(state)}, {state['phase']}   Hearts {state['hearts']}   Tonight's food {state['food']}"
        if stage is None:
            yield from self._between_stages(state)
        elif state["news"]:
            yield from stage.closing()
            yield state["news"]
            yield "Press Enter to go on."
        else:
            yield from stage.position()
            if state["phase"] == "recess" and stage.game.turn == 0:
                yield from self._gear_on_the_ground(as_yard(state["stage"])["litter"])
            if not stage.game.history:
                yield stage.controls

    def describe_events(self, events: list[Event]) -> Iterable[str]:
        stage = self._stage()
        return stage.describe_events(events) if stage else ()

    def look_up(self, typed: str) -> list[str]:
        stage = self._stage()
        return stage.look_up(typed) if stage else []

    def take_note(self, typed: str) -> bool:
        stage = self._stage()
        return stage is not None and stage.take_note(typed)

    def moves_for(self, typed: str) -> Iterator[str]:
        stage = self._stage()
        if stage and not stage.game.outcome:
            for move in stage.moves_for(typed):
                yield move
                self._stage()  # Brings its copy of the game up to date.
        else:
            numbered = {str(number): move for number, move in enumerate(self._listed_moves())}
            yield numbered.get(typed, typed or "next")

    def _stage(self) -> WorldText | None:
        game = self.game.stage()
        if game is self.game:
            return None
        text = self._stage_text
        if text is None or (text.game.level, text.game.seed) != (game.level, game.seed):
            text = text_for(game)
            text.keeps_trash = True
            self._stage_text = text
        text.game = game
        text.notes = self.notes
        return text

    def _listed_moves(self) -> list[str]:
        return [move for move in self.game.moves() if move.split()[0] in ("climb", "recruit")]

    def _between_stages(self, state: FairState) -> Iterator[str]:
        tonight = state["tonight"]
        bees = ", ".join(f"{each['count']} {each['kind']} (armor {each['armor']})" for each in tonight["bees"])
        yield f"Tonight, in tunnels {' '.join(tonight['map'])}: {bees}"
        for ant in state["ants"]:
            yield f"Colony: {self._ant(ant['kind'], ant['depth'], ant['gear'])}"
        yield from self._choices(state)
        if state["phase"] == "workbench":
            for id in state["stash"]:
                yield f"Spare: {id}. {self._gear(id)}"
            yield 'Type "fit TRASH ANT" or "unfit TRASH ANT", or nothing to let the bees come.'
        elif state["phase"] == "morning":
            yield "Press Enter for recess."

    def _choices(self, state: FairState) -> Iterator[str]:
        for number, move in enumerate(self._listed_moves()):
            verb, choice = move.split()
            if verb == "recruit":
                yield f"{number}. Recruit {self._ant(choice, todays_depth(state))}"
                continue
            depth = int(choice)
            mountain = self.game.content.level(f"mountain.{self._level.depths[depth].mountain}")
            yield f"{number}. {mountain.name}. {mountain.description}"
            for kind in state["offers"][depth]:
                yield f"     {self._ant(kind, depth)}"

    def _gear_on_the_ground(self, litter: list[LitterState]) -> Iterator[str]:
        for trash in litter:
            if kind := trash["kind"]:
                name = self.game.content.trash[kind].name
                yield f"At {trash['row']} {trash['col']}, {name}: {self._gear(kind)}"

    def _gear(self, id: str) -> str:
        content = self.game.content
        return " ".join([*content.trash[id].when_owned(), *gear_sentences(content, self._outfitter, id)])

    def _ant(self, kind: str, depth: int | None, gear: Sequence[str] = ()) -> str:
        ant = self._outfitter.ant(kind, self._level.depth(depth), gear)
        worn = "".join(f" + {id}" for id in gear)
        return (
            f"{kind}{worn} (cost {ant.cost}, armor {ant.armor}). {' '.join(explained(self.game.content, ant))}".strip()
        )

    def _day(self, state: FairState) -> str:
        return self._level.days[state["day"]].name
