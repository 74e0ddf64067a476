"""A week of either kind. During a stage, that world's text speaks."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import Ant
from recess.content.gear import Outfitter
from recess.content.words.patches import explained
from recess.content.words.states import gear_sentences
from recess.engine.events import Event
from recess.game import Game
from recess.state import as_week, as_yard
from recess.state.fair import AwardState, TonightState
from recess.state.yard import LitterState
from recess.terminal import text_for
from recess.terminal.lookup import about
from recess.terminal.text import WorldText


class WeekText(WorldText):
    numbered_verbs: ClassVar[tuple[str, ...]]
    """Of the moves that can be typed as their numbers."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game.definition, Fair)
        self.level = game.definition
        self._stage_text: WorldText | None = None

    @property
    @abstractmethod
    def outfitter(self) -> Outfitter: ...

    @abstractmethod
    def day_name(self, day: int) -> str: ...

    @abstractmethod
    def standing(self) -> str: ...

    @abstractmethod
    def between_stages(self) -> Iterator[str]: ...

    @property
    def controls(self) -> str:
        if stage := self._stage():
            return stage.controls
        return 'Between the stages, type a move that is listed or its number, nothing for "next", or "about NAME".'

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self.level.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str, events: Sequence[Event]) -> Iterator[str]:
        state = as_week(self.game.state())
        stage = state["stage"]
        if stage and state["news"]:
            yield f"{self.day_name(state['day'])}, {state['phase']}: {stage['outcome']}. {state['news']}"
        elif not stage and move != "next":
            yield f"{self.day_name(state['day'])}: {move}"

    def verdict(self, award: AwardState | None) -> Iterator[str]:
        """The last lines of a report."""
        if award:
            yield f"The judges award: {award['name']}. {award['remark']}"
        yield f"Hearts left: {as_week(self.game.state())['hearts']}. Seed: {self.game.seed}."

    def position(self) -> Iterator[str]:
        state = as_week(self.game.state())
        stage = self._stage()
        yield f"{self.day_name(state['day'])}, {state['phase']}   {self.standing()}"
        if stage is None:
            yield from self.between_stages()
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
        return (stage.look_up(typed) if stage else []) or about(self.content_at_night(), None, typed)

    def content_at_night(self) -> Content:
        return self.game.content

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
            numbered = {str(number): move for number, move in enumerate(self.listed_moves())}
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

    def listed_moves(self) -> list[str]:
        return [move for move in self.game.moves() if move.split()[0] in self.numbered_verbs]

    def _gear_on_the_ground(self, litter: list[LitterState]) -> Iterator[str]:
        for trash in litter:
            if kind := trash["kind"]:
                name = self.game.content.trash[kind].name
                yield f"At {trash['row']} {trash['col']}, {name}: {self.gear(kind)}"

    def gear(self, id: str) -> str:
        content = self.game.content
        return " ".join([*content.trash[id].when_owned(), *gear_sentences(content, self.outfitter, id)])


def ant_line(content: Content, kind: str, gear: Sequence[str], ant: Ant) -> str:
    worn = "".join(f" + {id}" for id in gear)
    return f"{kind}{worn} (cost {ant.cost}, armor {ant.armor}). {' '.join(explained(content, ant))}".strip()


def tonight_line(tonight: TonightState) -> str:
    bees = ", ".join(f"{each['count']} {each['kind']} (armor {each['armor']})" for each in tonight["bees"])
    return f"Tonight, in tunnels {' '.join(tonight['map'])}: {bees}"
