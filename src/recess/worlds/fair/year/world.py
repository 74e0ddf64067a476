from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.years.term import Term
from recess.content.twisting import Twister
from recess.engine.events import Event
from recess.state import as_colony, as_mountain, as_yard
from recess.state.common import Outcome
from recess.state.year import YearPhase, YearState
from recess.text import counted
from recess.worlds.fair.hand_in import kept_after
from recess.worlds.fair.kit import Member
from recess.worlds.fair.week_world import NEXT, SEEDS, WeekWorld
from recess.worlds.fair.workbench import Workbench
from recess.worlds.fair.year import draws, earnings
from recess.worlds.fair.year.hidden import play_and_watch
from recess.worlds.fair.year.shop import SwapShop
from recess.worlds.fair.year.stages import open_stage
from recess.worlds.fair.year.state import year_state
from recess.worlds.fair.year.week import DiaryDay, SchoolWeek, Timetable
from recess.worlds.world import IllegalMove, Stage

_EVENING_MOVES = '"fit TRASH ANT", "unfit TRASH ANT", "buy KIND ID", "sell TRASH", "peel STICKER", "restock"'


class YearWorld(WeekWorld[SchoolWeek]):
    goal = "Your science project is an ant colony. Keep a heart until the last dawn, and the judges will score it."

    def __init__(self, content: Content, level: Fair, seed: int) -> None:
        self._level = level
        self._twister = Twister(content, level)
        super().__init__(content, draws.draw_week(self._twister.term(level.hardship_titles), seed))

    @property
    def outcome(self) -> Outcome | None:
        return self._week.today.night if self._week.phase == "fair" else None

    def whereabouts(self) -> str:
        term = self._term()
        return f"{term.days[self._week.day].name}, {counted(self._week.hearts(term), 'heart')}"

    def undoable(self) -> int | None:
        return None if self._level.practice else self._week.undoable

    def state(self) -> YearState:
        return year_state({"turn": self.turn, "outcome": self.outcome}, self._twister, self._week, self._stage)

    def _term(self) -> Term:
        return self._week.term(self._twister)

    def _bench(self) -> Workbench:
        return Workbench(self.content, self._twister.outfitter, self._term().slots)

    def _shop(self) -> SwapShop:
        return SwapShop(self.content, self._term(), self._week)

    def _surplus(self) -> int:
        """Of stickers."""
        return max(0, len(self._week.stickers) - self._term().sticker_slots)

    def _open_stage(self) -> Stage | None:
        return open_stage(self._twister, self._week)

    def _choices(self) -> list[str]:
        week = self._week
        match week.phase:
            case "enrolment":
                return [f"be {pupil}" for pupil in self._term().pupils or ()]
            case "morning":
                return [f"attend {number}" for number in range(len(week.timetables))]
            case "recruiting":
                return [f"recruit {kind}" for kind in week.offers]
            case "workbench":
                return [*self._bench().legal(week), *self._shop().legal(), *([] if self._surplus() else [NEXT])]
        return [NEXT]

    def _play_stage(self, stage: Stage, move: str) -> list[Event]:
        week = self._week
        events, is_for_good = play_and_watch(week.phase, stage.world, move)
        week.undoable = 0 if is_for_good else week.undoable + 1
        if week.phase == "recess":
            week.write(kept=kept_after(week.today.kept, stage.world, events))
        if stage.world.outcome:
            self._settle(stage)
        return events

    def _settle(self, stage: Stage) -> None:
        state = stage.world.state()
        match self._week.phase:
            case "recess":
                earnings.after_recess(self._term(), self._week, as_yard(state))
            case "mountain":
                earnings.after_mountain(self.content, self._term(), self._week, as_mountain(state))
            case _:
                earnings.after_night(self._term(), self._week, as_colony(state))

    def _choose(self, words: list[str], move: str) -> None:
        week = self._week
        if week.phase == "workbench" and words != [NEXT]:
            self._spend_the_evening(words)
            return
        if week.phase == "workbench" and self._surplus():
            room = counted(self._term().sticker_slots, "sticker")
            raise IllegalMove(f"The colony has room for {room}. Peel {self._surplus()} off first.")
        self._check_is_a_choice(words, move)
        match words:
            case ["be", pupil]:
                self._enrol(pupil)
            case ["attend", number]:
                self._attend(week.timetables[int(number)])
            case ["recruit", kind]:
                week.ants += (Member(kind),)
                week.write(recruit=kind)
        self._begin(self._following())

    def _spend_the_evening(self, words: list[str]) -> None:
        week = self._week
        match words:
            case ["fit", item, kind]:
                self._bench().fit(week, item, kind)
            case ["unfit", item, kind]:
                self._bench().unfit(week, item, kind)
            case ["buy", kind, id]:
                self._shop().buy(kind, id)
            case ["sell", item]:
                self._shop().sell(item)
            case ["peel", id]:
                self._shop().peel(id)
            case ["restock"]:
                self._shop().restock()
            case _:
                raise IllegalMove(f'The moves now are {_EVENING_MOVES} and "{NEXT}".')
        self._bench().take_off_surplus(week)
        week.undoable = 0 if words == ["restock"] else week.undoable + 1

    def _enrol(self, pupil: str) -> None:
        week = self._week
        week.ants = tuple(map(Member, draws.draw_colony(self.content, self._term(), week, pupil)))
        week.pupil = pupil
        week.money = self._term().money

    def _attend(self, timetable: Timetable) -> None:
        self._week.write(timetable=timetable)
        if timetable.gift:
            earnings.receive(self.content, self._week, timetable.gift)

    def _following(self) -> YearPhase:
        week = self._week
        match week.phase:
            case "enrolment":
                return "morning"
            case "morning":
                return "recess"
            case "recess":
                return "mountain"
            case "mountain" if week.today.ending == "scales" and self._open_offers():
                return "recruiting"
            case "mountain" | "recruiting":
                return "workbench"
            case "workbench":
                return "night"
        goes_on = week.today.night == "won" and week.day + 1 < len(self._term().days)
        return "morning" if goes_on else "fair"

    def _open_offers(self) -> tuple[str, ...]:
        """A find may have brought one of them already."""
        members = {member.kind for member in self._week.ants}
        return tuple(kind for kind in self._week.offers if kind not in members)

    def _begin(self, phase: YearPhase) -> None:
        week = self._week
        if phase == "morning" and week.phase == "night":
            week.diary += (DiaryDay(),)
        week.phase = phase
        week.undoable = week.undoable + 1 if phase == "night" else 0  # Only the night was shown beforehand.
        match phase:
            case "morning":
                week.timetables = draws.draw_timetables(self._twister, self._term(), week)
            case "recess" | "night":
                week.news = None
            case "mountain":
                week.offers = draws.draw_recruits(week, self._term().offers, week.rng("offers"))
            case "recruiting":
                week.offers = self._open_offers()
            case "workbench":
                week.offers = ()
                self._bench().take_off_surplus(week)
                week.shop = draws.draw_shop(self._term(), week, restocks=0)
        self._change_stage(week.rng(phase).below(SEEDS))
