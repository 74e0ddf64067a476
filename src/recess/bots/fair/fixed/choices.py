"""The choices between a week's stages: how deep to go, whom to recruit, and what gear to fit."""

from collections.abc import Sequence
from functools import cached_property

from recess.bots.advice import Hint
from recess.bots.fair.fixed.decks import Deck, deck_in, refits
from recess.bots.fair.fixed.evening import DeckSearch
from recess.bots.fair.fixed.rehearsal import Rehearsal
from recess.bots.fair.fixed.tryouts import Tryouts
from recess.bots.fair.refitting import moves_between
from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.mountain import Mountain
from recess.game import Game
from recess.state import as_fair
from recess.state.fair import FairState, todays_depth
from recess.text import without_article
from recess.worlds.fair.kit import Member
from recess.worlds.fair.week_world import NEXT
from recess.worlds.fair.workbench import Workbench

PHASES = ("trailhead", "recruiting", "workbench")
_NIGHTS_TO_COME = 3
"""What lasts all week is tried against tonight's bees with so many times their armor."""
_EFFORT_IF_WINNING = 10_000
_EFFORT_IF_LOSING = 80_000


class Chooser:
    """For one week. With no `effort`, it goes by the practice tunnel alone and rehearses no night."""

    def __init__(self, week: Game, effort: float) -> None:
        assert isinstance(week.definition, Fair)
        self._first_seen = week.clone()
        self._content = week.content
        self._level = week.definition
        self._bench = Workbench.of_fixed_week(week.content, week.definition)
        self._effort = effort

    @cached_property
    def tryouts(self) -> Tryouts:
        return Tryouts(Rehearsal(self._first_seen, self._bench, toughening=_NIGHTS_TO_COME))

    def advice(self, week: Game) -> Hint:
        """At the workbench, its plan is one for the night."""
        state = as_fair(week.state())
        match state["phase"]:
            case "trailhead":
                return self._climb(week, state)
            case "recruiting":
                depth = todays_depth(state)
                best = self._best_recruit(week, [Member(kind, depth) for kind in state["offers"][depth]])
                return Hint([f"recruit {best.kind}"], f"{self._name(best.kind)} did best in mock nights.")
            case "workbench":
                return self._refit(week, deck_in(state))
        return Hint([NEXT], "Go on.")

    def _climb(self, week: Game, state: FairState) -> Hint:
        mountains = [self._content.level(f"mountain.{depth.mountain}") for depth in self._level.depths]
        safe = [depth for depth, each in enumerate(mountains) if isinstance(each, Mountain) and _is_safe(each)]
        depths = sorted(safe or range(len(mountains)), reverse=True)
        offers = [Member(kind, depth) for depth in depths for kind in state["offers"][depth]]
        if not (offers and self._effort):
            return Hint([f"climb {depths[0]}"], f"Try {mountains[depths[0]].name}: go as deep as you safely can.")
        best = self._best_recruit(week, offers)
        assert best.depth is not None
        why = f"Try {mountains[best.depth].name}, for {self._name(best.kind)}: it did best in mock nights."
        return Hint([f"climb {best.depth}"], why)

    def _best_recruit(self, week: Game, offers: Sequence[Member]) -> Member:
        deck = deck_in(as_fair(week.state())).bare()
        if not self._effort:
            return max(offers, key=lambda recruit: self.tryouts.lead(recruit, deck.ants))
        deck = self.tryouts.fitted_out(deck, (member.kind for member in deck.ants))
        search = DeckSearch(Rehearsal(week, self._bench, toughening=_NIGHTS_TO_COME), self.tryouts)
        plan = search.attempt(deck).result.plan

        def worth(recruit: Member) -> tuple[tuple[int, float], float]:
            joined = self._with_its_best_piece(Deck((*deck.ants, recruit), deck.stash), recruit)
            lead = self.tryouts.lead(joined.member(recruit.kind), deck.ants)
            return search.attempt(joined, plan, [recruit.kind]).rank, lead

        return max(offers, key=worth)

    def _with_its_best_piece(self, deck: Deck, recruit: Member) -> Deck:
        others = [member for member in deck.ants if member != recruit]
        decks = [deck, *(refit.deck for refit in refits(deck, self._bench, recruit.kind))]
        return max(decks, key=lambda each: self.tryouts.lead(each.member(recruit.kind), others))

    def _refit(self, week: Game, deck: Deck) -> Hint:
        if not self._effort:
            goal = self.tryouts.fitted_out(deck, self.tryouts.leaders(deck.bare()))
            return self._toward(deck, goal, "")
        search = DeckSearch(Rehearsal(week, self._bench), self.tryouts)
        best = search.best(deck, round(self._effort * _EFFORT_IF_WINNING), round(self._effort * _EFFORT_IF_LOSING))
        as_it_is = search.attempt(deck, best.result.plan, [])
        best = max(as_it_is, best, key=lambda attempt: attempt.rank)
        why = "This gear did best in rehearsals of tonight"
        why += "." if best.result.is_sure else ", but none was won."
        return self._toward(deck, best.deck, why)._replace(plan=best.result.plan)

    def _toward(self, deck: Deck, goal: Deck, why: str) -> Hint:
        moves = moves_between(deck.ants, goal.ants)
        reasons = [_in_words(self._content, move) for move in moves]
        return Hint([*moves, NEXT], why, reasons=[*reasons, "Let them come."])

    def _name(self, kind: str) -> str:
        return self._content.ants[kind].name


def _is_safe(mountain: Mountain) -> bool:
    """A pyramid never needs a guess."""
    return mountain.pyramid is not None or not mountain.wumpuses


def _in_words(content: Content, move: str) -> str:
    verb, item, kind = move.split()
    gear = without_article(content.trash[item].name)
    ant = content.ants[kind].name
    return f"Fit the {gear} to {ant}." if verb == "fit" else f"Take the {gear} off {ant}."
