"""The choices between a school week's stages: a timetable, the trash to fetch, a recruit, and the evening."""

from dataclasses import replace
from functools import partial

from recess.bots.advice import Hint
from recess.bots.fair.year.drills import ARMOR_OF_A_HEART, WEIGHT_OF_DRILLS
from recess.bots.fair.year.evening import Evening
from recess.bots.fair.year.outfits import Outfits
from recess.bots.fair.year.sparring import Sparring, week_in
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


class YearChooser:
    """For one week."""

    def __init__(self, week: Game) -> None:
        assert isinstance(week.definition, Fair)
        self._twister = Twister(week.content, week.definition)
        self._content = week.content
        self._sparring: Sparring | None = None
        self._sparring_for: tuple[int, tuple[Member, ...]] = (-1, ())
        self._outfits_by_day: dict[tuple[int, int], Outfits] = {}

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
                evening = Evening(self._twister, self._outfits(week), week, state["shop"], state["money"])
                return evening.advice(self._partner)
        return Hint([NEXT], "Go on.")

    def gear_bonuses(self, game: Game) -> dict[str, int]:
        """What each kind of today's trash counts for as gear, beside its value."""
        state = as_year(game.state())
        yard = as_yard(state["stage"])
        kinds = {trash["kind"] for trash in yard["litter"] if trash["kind"]}
        kinds |= {item["kind"] for item in yard["classmates"][0]["pockets"]}
        week = _today(state)
        shares = {kind: self._outfits(week).share_from(week, kind) for kind in sorted(kinds)}
        return {kind: min(_LARGEST_BONUS, round(_VALUE_OF_STRENGTH * share)) for kind, share in shares.items()}

    def _outfits(self, week: SchoolWeek) -> Outfits:
        key = (week.day, week.timetable.seed)
        if key not in self._outfits_by_day:
            self._outfits_by_day[key] = Outfits(self._twister, week)
        return self._outfits_by_day[key]

    def _partner(self, week: SchoolWeek) -> Sparring:
        """A new one for each day. Its plan follows each change of cards or gear."""
        day, ants = self._sparring_for
        if self._sparring is None or day != week.day:
            self._sparring = Sparring(self._twister, week)
        elif changed := [card.kind for card in week.ants if card not in ants]:
            self._sparring = self._sparring.adapted_to(week, changed)
        self._sparring_for = (week.day, week.ants)
        self._sparring = self._sparring.hard_for(week)
        return self._sparring

    def _timetable(self, state: YearState) -> Hint:
        for timetable in state["timetables"]:  # So that all are judged in nights of one weight.
            self._partner(week_in(state, timetable))
        worths = [self._worth_of(state, timetable) for timetable in state["timetables"]]
        best = worths.index(max(worths))
        yard = self._content.level(f"yard.{state['timetables'][best]['yard']}")
        return Hint([f"attend {best}"], f"Try {yard.name}: its night and its gift did best together in mock nights.")

    def _worth_of(self, state: YearState, timetable: TimetableState) -> float:
        """Its night, and its gift for every night that is left."""
        week = week_in(state, timetable)
        sparring = self._partner(week)
        tonight = sparring.worth(week, nights=1)
        gift = timetable["gift"]
        if gift is None:
            return tonight
        ants = (*week.ants, *map(Member, gift["ants"]))
        richer = replace(week, stickers=(*week.stickers, *gift["stickers"]), ants=ants)
        gain = (sparring.adapted_to(richer, gift["ants"]) if gift["ants"] else sparring).worth(richer, 1) - tonight
        gain += sum(self._outfits(week).gain_from(week, item) for item in gift["trash"]) / 2
        reward = self._content.rewards[gift["reward"]]
        hearts = min(reward.hearts, state["full_hearts"] - state["hearts"])
        nights = len(self._twister.plain_term.days) - state["day"]
        return tonight + max(0, gain) * nights / 2 + hearts * ARMOR_OF_A_HEART + reward.money / _MONEY_OF_ARMOR

    def _recruit(self, state: YearState) -> Hint:
        week = _today(state)
        sparring = self._partner(self._outfits(week).best(week))
        best = max(state["offers"], key=partial(self._worth_of_recruit, sparring, week))
        name = self._content.ants[best].name
        return Hint([f"recruit {best}"], f"{name} did best in practice, with the gear that you have.")

    def _worth_of_recruit(self, sparring: Sparring, week: SchoolWeek, kind: str) -> float:
        """Drills find its gear, and a mock night what it does for the others."""
        outfits = self._outfits(week)
        joined = outfits.best(replace(week, ants=(*week.ants, Member(kind))))
        return WEIGHT_OF_DRILLS * outfits.strength(joined) + sparring.adapted_to(joined, [kind]).worth(joined)


def any_pupil(game: Game) -> str:
    return Rng.stream(game.seed, "pupil").pick(game.moves())


def _today(state: YearState) -> SchoolWeek:
    assert state["timetable"], "it is chosen in the morning"
    return week_in(state, state["timetable"])
