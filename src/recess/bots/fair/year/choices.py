"""The choices between a school week's stages: a timetable, the trash to fetch, a recruit, and the evening."""

from dataclasses import replace

from recess.bots.advice import Hint
from recess.bots.fair.year.appraisal import Appraisal
from recess.bots.fair.year.drills import ARMOR_OF_A_HEART
from recess.bots.fair.year.evening import Evening
from recess.bots.fair.year.sparring import week_in
from recess.content.definitions.fair import Fair
from recess.content.twisting import Twister
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_yard, as_year
from recess.state.year import TimetableState, YearState
from recess.worlds.fair.kit import Member
from recess.worlds.fair.week_world import NEXT
from recess.worlds.fair.year.week import SchoolWeek

SLOW_PHASES = ("morning", "recruiting", "workbench")
_LARGEST_BONUS = 30
_VALUE_OF_STRENGTH = 60
"""How much of a piece's value is given up for gear that would double the colony's strength."""
_MONEY_OF_ARMOR = 3
_LASTING = 0.25
"""The share of a gift's gain that is counted on for each night. A good night is surer than a good gift."""


class YearChooser:
    """For one week."""

    def __init__(self, week: Game) -> None:
        assert isinstance(week.definition, Fair)
        self._twister = Twister(week.content, week.definition)
        self._content = week.content
        self._appraisals: dict[int, Appraisal] = {}

    def advice(self, game: Game) -> Hint:
        state = as_year(game.state())
        match state["phase"]:
            case "enrolment":
                return Hint([any_pupil(game)], "Any of them can win.")
            case "morning":
                return self._timetable(state)
            case "recruiting":
                return self._recruit(state)
            case "workbench" if state["shop"]:
                week = _today(state)
                return Evening(self._twister, self._appraisal(week), week, state["shop"], state["money"]).advice()
        return Hint([NEXT], "Go on.")

    def gear_bonuses(self, game: Game) -> dict[str, int]:
        """What each kind of today's trash counts for as gear, beside its value."""
        state = as_year(game.state())
        yard = as_yard(state["stage"])
        kinds = {trash["kind"] for trash in yard["litter"] if trash["kind"]}
        kinds |= {item["kind"] for item in yard["classmates"][0]["pockets"]}
        week = _today(state)
        outfits = self._appraisal(week).outfits(week)
        shares = {kind: outfits.share_from(week, kind) for kind in sorted(kinds)}
        return {kind: min(_LARGEST_BONUS, round(_VALUE_OF_STRENGTH * share)) for kind, share in shares.items()}

    def _appraisal(self, week: SchoolWeek) -> Appraisal:
        if week.day not in self._appraisals:
            self._appraisals[week.day] = Appraisal(self._twister, week)
        return self._appraisals[week.day]

    def _timetable(self, state: YearState) -> Hint:
        worths = [self._worth_of(state, timetable) for timetable in state["timetables"]]
        best = worths.index(max(worths))
        yard = self._content.level(f"yard.{state['timetables'][best]['yard']}")
        return Hint([f"attend {best}"], f"Try {yard.name}: its night and its gift did best together in mock nights.")

    def _worth_of(self, state: YearState, timetable: TimetableState) -> float:
        """Its night, and its gift for every night that is left."""
        week = week_in(state, timetable)
        appraisal = self._appraisal(week)
        tonight = appraisal.tonight(week)
        gift = timetable["gift"]
        if gift is None:
            return tonight
        ants = (*week.ants, *map(Member, gift["ants"]))
        richer = replace(week, stickers=(*week.stickers, *gift["stickers"]), ants=ants)
        gain = appraisal.worth(richer) - appraisal.worth(week)
        gain += sum(appraisal.outfits(week).gain_from(week, item) for item in gift["trash"])
        reward = self._content.rewards[gift["reward"]]
        hearts = min(reward.hearts, state["full_hearts"] - state["hearts"])
        nights = len(self._twister.plain_term.days) - state["day"]
        return tonight + max(0, gain) * nights * _LASTING + hearts * ARMOR_OF_A_HEART + reward.money / _MONEY_OF_ARMOR

    def _recruit(self, state: YearState) -> Hint:
        week = _today(state)
        appraisal = self._appraisal(week)

        def worth_with(kind: str) -> float:
            joined = replace(week, ants=(*week.ants, Member(kind)))
            return appraisal.worth(appraisal.outfits(week).best(joined))

        best = max(state["offers"], key=worth_with)
        name = self._content.ants[best].name
        return Hint([f"recruit {best}"], f"{name} did best in practice, with the gear that you have.")


def any_pupil(game: Game) -> str:
    return Rng.stream(game.seed, "pupil").pick(game.moves())


def _today(state: YearState) -> SchoolWeek:
    assert state["timetable"], "it is chosen in the morning"
    return week_in(state, state["timetable"])
