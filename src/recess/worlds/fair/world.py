import copy
from collections.abc import Sequence
from functools import cache
from typing import Self

from pydantic import TypeAdapter

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.engine.events import Ended, Event
from recess.engine.snapshot import Json
from recess.state.common import GameState, Outcome
from recess.state.fair import FairState, Phase
from recess.text import counted, slug, suggestion
from recess.worlds.fair import rewards
from recess.worlds.fair.stages import open_stage
from recess.worlds.fair.state import fair_state
from recess.worlds.fair.week import Member, Page, Week
from recess.worlds.fair.workbench import Workbench
from recess.worlds.world import IllegalMove, Stage

NEXT = "next"
_SEEDS = 1_000_000
_adapter = cache(lambda: TypeAdapter(Week))


class FairWorld:
    """While a stage is being played, every move is the stage's. The rest are the choices in between."""

    goal = "Your science project is an ant colony. Keep it alive all week, and beat the last night's bees."

    def __init__(self, content: Content, level: Fair, seed: int) -> None:
        self.content = content
        self._level = level
        self._bench = Workbench(content, level)
        self._week = Week(seed, level.hearts, tuple(map(Member, level.ants)))
        self._stage: Stage | None = None

    @property
    def outcome(self) -> Outcome | None:
        if self._week.phase != "fair":
            return None
        return "won" if self._week.hearts else "lost"

    @property
    def turn(self) -> int:
        return self._week.turns + (self._stage.world.turn if self._stage else 0)

    def spectating(self) -> bool:
        return self._stage is not None and not self._stage.world.outcome and self._stage.world.spectating()

    def whereabouts(self) -> str:
        return f"{self._level.days[self._week.day].name}, {counted(self._week.hearts, 'heart')}"

    def stage(self) -> Stage | None:
        return self._stage._replace(moves=self._week.stage_moves) if self._stage else None

    def moves(self) -> Sequence[str]:
        week = self._week
        if self._stage and not self._stage.world.outcome:
            return self._stage.world.moves()
        match week.phase:
            case "trailhead":
                return [f"climb {depth}" for depth in range(len(self._level.depths))]
            case "recruiting":
                return [f"recruit {kind}" for kind in week.offers[week.today.depth or 0]]
            case "workbench":
                return [*self._bench.legal(week), NEXT]
        return [NEXT]

    def apply(self, move: str) -> list[Event]:
        if self.outcome:
            raise IllegalMove("The game is over.")
        if self._stage and not self._stage.world.outcome:
            return self._play_stage(self._stage, move)
        self._choose(move)
        return [Ended(self.outcome)] if self.outcome else []

    def state(self) -> FairState:
        progress: GameState = {"turn": self.turn, "outcome": self.outcome}
        return fair_state(progress, self.content, self._level, self._week, self._stage, self._bench)

    def clone(self, seed: int | None, chances: bool | None) -> Self:
        twin = copy.copy(self)
        twin._week = copy.copy(self._week)
        if seed is not None:
            twin._week.seed = seed
        if self._stage:
            twin._stage = self._stage._replace(world=self._stage.world.clone(seed, chances))
        return twin

    def snapshot(self) -> Json:
        week = _adapter().dump_python(self._week, mode="json")
        return {"week": week, "stage": self._stage.world.snapshot() if self._stage else None}

    def restore(self, captured: Json) -> None:
        self._week = _adapter().validate_python(captured["week"])
        self._stage = open_stage(self.content, self._level, self._week, self._bench)
        if self._stage:
            self._stage.world.restore(captured["stage"])

    def _play_stage(self, stage: Stage, move: str) -> list[Event]:
        week = self._week
        events = stage.world.apply(move)
        week.stage_moves += 1
        if week.phase == "recess":
            rewards.keep_finds(week, stage.world, events)
        match week.phase, stage.world.outcome:
            case _, None:
                return events
            case "recess", _:
                rewards.after_recess(self._level, week, stage.world)
            case "mountain", outcome:
                rewards.after_mountain(week, outcome, self._bench)
            case _, outcome:
                rewards.after_night(week, outcome)
        return [event for event in events if not isinstance(event, Ended)]

    def _choose(self, move: str) -> None:
        week = self._week
        words = [slug(word) for word in move.split()]
        match week.phase, words:
            case "workbench", ["fit", item, kind]:
                self._bench.fit(week, item, kind)
            case "workbench", ["unfit", item, kind]:
                self._bench.unfit(week, item, kind)
            case "workbench", _ if words != [NEXT]:
                raise IllegalMove(f'The moves now are "fit TRASH ANT", "unfit TRASH ANT" and "{NEXT}".')
            case _ if " ".join(words) not in self.moves():
                raise IllegalMove(f"That is no move just now; {suggestion(move, self.moves())}")
            case _, ["climb", depth]:
                week.write(depth=int(depth))
                self._begin("mountain")
            case _, ["recruit", kind]:
                week.ants += (Member(kind, week.today.depth),)
                week.write(recruit=kind)
                self._begin("workbench")
            case _:
                self._begin(self._following())

    def _following(self) -> Phase:
        week = self._week
        match week.phase:
            case "morning":
                return "recess"
            case "recess":
                return "trailhead"
            case "mountain":
                return "recruiting" if week.today.found_scales and any(week.offers) else "workbench"
            case "workbench":
                return "night"
        if week.hearts and week.day + 1 < len(self._level.days):
            return "morning"
        return "workbench" if week.hearts and week.today.nights[-1] == "lost" else "fair"

    def _begin(self, phase: Phase) -> None:
        week = self._week
        level = self._level
        week.turns = self.turn
        week.phase = phase
        week.stage_moves = 0
        if phase == "morning":
            week.diary += (Page(),)
        elif phase == "trailhead":
            week.offers = rewards.offers_for(self.content, level, week)
        week.stage_seed = week.rng(phase).below(_SEEDS)
        self._stage = open_stage(self.content, level, week, self._bench)
