from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.engine.events import Event
from recess.state.common import GameState, Outcome
from recess.state.fair import FairState, Phase
from recess.text import counted
from recess.worlds.fair.fixed import rewards
from recess.worlds.fair.fixed.stages import open_stage
from recess.worlds.fair.fixed.state import fair_state
from recess.worlds.fair.fixed.week import Page, Week
from recess.worlds.fair.hand_in import kept_after
from recess.worlds.fair.kit import Member
from recess.worlds.fair.week_world import NEXT, SEEDS, WeekWorld
from recess.worlds.fair.workbench import Workbench
from recess.worlds.world import IllegalMove, Stage


class FairWorld(WeekWorld[Week]):
    goal = "Your science project is an ant colony. Keep it alive all week, and beat the last night's bees."

    def __init__(self, content: Content, level: Fair, seed: int) -> None:
        super().__init__(content, Week(seed=seed, hearts=level.hearts, ants=tuple(map(Member, level.ants))))
        self._level = level
        self._bench = Workbench.of_fixed_week(content, level)

    @property
    def outcome(self) -> Outcome | None:
        if self._week.phase != "fair":
            return None
        return "won" if self._week.hearts else "lost"

    def whereabouts(self) -> str:
        return f"{self._level.days[self._week.day].name}, {counted(self._week.hearts, 'heart')}"

    def state(self) -> FairState:
        progress: GameState = {"turn": self.turn, "outcome": self.outcome}
        return fair_state(progress, self.content, self._level, self._week, self._stage, self._bench)

    def _open_stage(self) -> Stage | None:
        return open_stage(self.content, self._level, self._week, self._bench)

    def _choices(self) -> list[str]:
        week = self._week
        match week.phase:
            case "trailhead":
                return [f"climb {depth}" for depth in range(len(self._level.depths))]
            case "recruiting":
                return [f"recruit {kind}" for kind in week.offers[week.today.depth or 0]]
            case "workbench":
                return [*self._bench.legal(week), NEXT]
        return [NEXT]

    def _play_stage(self, stage: Stage, move: str) -> list[Event]:
        week = self._week
        events = stage.world.apply(move)
        if week.phase == "recess":
            week.write(kept=kept_after(week.today.kept, stage.world, events))
        match week.phase, stage.world.outcome:
            case _, None:
                pass
            case "recess", _:
                rewards.after_recess(self._level, week, stage.world)
            case "mountain", outcome:
                rewards.after_mountain(week, outcome, self._bench)
            case _, outcome:
                rewards.after_night(week, outcome)
        return events

    def _choose(self, words: list[str], move: str) -> None:
        week = self._week
        if week.phase == "workbench" and words != [NEXT]:
            self._refit(words)
            return
        self._check_is_a_choice(words, move)
        match words:
            case ["climb", depth]:
                week.write(depth=int(depth))
                self._begin("mountain")
            case ["recruit", kind]:
                week.ants += (Member(kind, week.today.depth),)
                week.write(recruit=kind)
                self._begin("workbench")
            case _:
                self._begin(self._following())

    def _refit(self, words: list[str]) -> None:
        match words:
            case ["fit", item, kind]:
                self._bench.fit(self._week, item, kind)
            case ["unfit", item, kind]:
                self._bench.unfit(self._week, item, kind)
            case _:
                raise IllegalMove(f'The moves now are "fit TRASH ANT", "unfit TRASH ANT" and "{NEXT}".')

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
        week.phase = phase
        if phase == "morning":
            week.diary += (Page(),)
        elif phase == "trailhead":
            week.offers = rewards.offers_for(self.content, self._level, week)
        self._change_stage(week.rng(phase).below(SEEDS))
