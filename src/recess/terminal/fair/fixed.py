from collections.abc import Iterator, Sequence
from functools import cached_property

from recess.content.gear import Outfitter
from recess.state import as_fair
from recess.state.fair import FairState, todays_depth
from recess.terminal.fair.week import WeekText, ant_line, tonight_line


class FixedWeekText(WeekText):
    numbered_verbs = ("climb", "recruit")

    @cached_property
    def outfitter(self) -> Outfitter:
        return Outfitter(self.game.content)

    def day_name(self, day: int) -> str:
        return self.level.days[day].name

    def standing(self) -> str:
        state = as_fair(self.game.state())
        return f"Hearts {state['hearts']}   Tonight's food {state['food']}"

    def closing(self) -> Iterator[str]:
        state = as_fair(self.game.state())
        for day, page in zip(self.level.days, state["diary"], strict=False):
            if page["nights"]:
                recruit = self.game.content.ants[page["recruit"]].name if page["recruit"] else "no recruit"
                night = ", then ".join(page["nights"])
                yield f"{day.name}: grade {page['grade']:.2f}, {page['food']} food, {recruit}, night {night}"
        yield from self.verdict(state["award"])

    def between_stages(self) -> Iterator[str]:
        state = as_fair(self.game.state())
        yield tonight_line(state["tonight"])
        for ant in state["ants"]:
            yield f"Colony: {self._ant(ant['kind'], ant['depth'], ant['gear'])}"
        yield from self._choices(state)
        if state["phase"] == "workbench":
            for id in state["stash"]:
                yield f"Spare: {id}. {self.gear(id)}"
            yield 'Type "fit TRASH ANT" or "unfit TRASH ANT", or nothing to let the bees come.'
        elif state["phase"] == "morning":
            yield "Press Enter for recess."

    def _choices(self, state: FairState) -> Iterator[str]:
        for number, move in enumerate(self.listed_moves()):
            verb, choice = move.split()
            if verb == "recruit":
                yield f"{number}. Recruit {self._ant(choice, todays_depth(state))}"
                continue
            depth = int(choice)
            mountain = self.game.content.level(f"mountain.{self.level.depths[depth].mountain}")
            yield f"{number}. {mountain.name}. {mountain.description}"
            for kind in state["offers"][depth]:
                yield f"     {self._ant(kind, depth)}"

    def _ant(self, kind: str, depth: int | None, gear: Sequence[str] = ()) -> str:
        return ant_line(self.game.content, kind, gear, self.outfitter.ant(kind, self.level.depth(depth), gear))
