from collections.abc import Callable, Iterable, Iterator
from typing import cast

from recess.content.definitions.fair import Fair
from recess.content.gear import Outfitter
from recess.engine.events import Event
from recess.game import Game, Json
from recess.terminal.text import WorldText


class FairText(WorldText):
    """During a stage, that world's text speaks."""

    def __init__(self, game: Game, text_for: Callable[[Game], WorldText]) -> None:
        super().__init__(game)
        self._text_for, self._level, self._outfitter = text_for, cast(Fair, game.definition), Outfitter(game.content)
        self._inner: WorldText | None = None

    @property
    def controls(self) -> str:
        own = 'Between the stages, type a move that is listed or its number, or nothing for "next".'
        return stage.controls if (stage := self._stage()) else own

    def opening(self, player: str) -> Iterable[str]:
        return [f"{self._level.name}, seed {self.game.seed}, played by {player}"]

    def progress(self, move: str) -> Iterator[str]:
        state = self.game.state()
        if state["news"]:
            yield f"{self._day(state)}, {state['phase']}: {state['stage']['outcome']}. {state['news']}"
        elif not state["stage"] and move != "next":
            yield f"{self._day(state)}: {move}"

    def closing(self) -> Iterator[str]:
        state, content = self.game.state(), self.game.content
        for day, page in zip(self._level.days, state["diary"], strict=False):
            if page["nights"]:
                recruit = content.ants[page["recruit"]].name if page["recruit"] else "no recruit"
                night = ", then ".join(page["nights"])
                yield f"{day.name}: grade {page['grade']:.2f}, {page['food']} food, {recruit}, night {night}"
        if award := state["award"]:
            yield f"The judges award: {award['name']}. {award['remark']}"
        yield f"Hearts left: {state['hearts']}. Seed: {self.game.seed}."

    def position(self) -> Iterator[str]:
        state, stage = self.game.state(), self._stage()
        yield f"{self._day(state)}, {state['phase']}   Hearts {state['hearts']}   Tonight's food {state['food']}"
        if stage and stage.game.outcome:
            yield from (*stage.closing(), state["news"], "Press Enter to go on.")
        elif stage:
            yield from stage.position()
            yield from (
                self._gear(state["stage"]["litter"]) if state["phase"] == "recess" and not stage.game.turn else ()
            )
            yield from [stage.controls] * (not stage.game.history)
        else:
            yield from self._between(state)

    def news(self, events: list[Event]) -> Iterable[str]:
        return stage.news(events) if (stage := self._stage()) else ()

    def annotate(self, typed: str) -> bool:
        return (stage := self._stage()) is not None and stage.annotate(typed)

    def understand(self, typed: str) -> Iterator[str]:
        if (stage := self._stage()) and not stage.game.outcome:
            for move in stage.understand(typed):
                yield move
                self._stage()  # Brings its copy of the game up to date.
        else:
            yield {str(number): move for number, move in enumerate(self._listed())}.get(typed, typed or "next")

    def _stage(self) -> WorldText | None:
        game, inner = self.game.stage(), self._inner
        if game is self.game:
            return None
        if inner is None or (inner.game.level, inner.game.seed) != (game.level, game.seed):
            inner = self._inner = self._text_for(game)
        inner.game, inner.notes, inner.keeps_trash = game, self.notes, True
        return inner

    def _listed(self) -> list[str]:
        return [move for move in self.game.moves() if move.split()[0] in ("climb", "recruit")]

    def _between(self, state: Json) -> Iterator[str]:
        content, depths, tonight = self.game.content, self._level.depths, state["tonight"]
        bees = ", ".join(f"{each['count']} {each['kind']} (armor {each['armor']})" for each in tonight["bees"])
        yield f"Tonight, in tunnels {' '.join(tonight['map'])}: {bees}"
        yield from (f"Colony: {self._ant(ant['kind'], ant['depth'], ant['gear'])}" for ant in state["ants"])
        for number, move in enumerate(self._listed()):
            verb, choice = move.split()
            if verb == "climb":
                mountain = content.level(f"mountain.{depths[int(choice)].mountain}")
                yield f"{number}. {mountain.name}. {mountain.description}"
                yield from (f"     {self._ant(kind, int(choice))}" for kind in state["offers"][int(choice)])
            else:
                yield f"{number}. Recruit {self._ant(choice, state['diary'][-1]['depth'])}"
        if state["phase"] == "workbench":
            yield from (f"Spare: {id}. {' '.join(self._outfitter.sentences(id))}" for id in state["stash"])
            yield 'Type "fit TRASH ANT" or "unfit TRASH ANT", or nothing to let the bees come.'
        elif state["phase"] == "morning":
            yield "Press Enter for recess."

    def _gear(self, litter: list[Json]) -> Iterator[str]:
        for each in (each for each in litter if each["kind"]):
            name, gear = self.game.content.trash[each["kind"]].name, " ".join(self._outfitter.sentences(each["kind"]))
            yield f"At {each['row']} {each['col']}, {name}: {gear}"

    def _ant(self, kind: str, depth: int | None, gear: Iterable[str] = ()) -> str:
        ant = self._outfitter.ant(kind, self._level.depth(depth), tuple(gear))
        worn = "".join(f" + {id}" for id in gear)
        return f"{kind}{worn} (cost {ant.cost}, armor {ant.armor}). {' '.join(ant.abilities())}".strip()

    def _day(self, state: Json) -> str:
        return self._level.days[int(state["day"])].name
