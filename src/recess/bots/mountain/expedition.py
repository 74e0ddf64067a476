"""Three hunters for an expedition. None ever guesses, and all is worked out from `state()` and the content."""

from recess.bots.advice import Hint
from recess.bots.mountain.errands import Errand, errands
from recess.bots.mountain.logic import best_step, deductions, safe_step, shot_at
from recess.content.catalog import Content
from recess.content.words.expeditions import stakes_in_words, tally_of
from recess.state.mountain import ExpeditionState, MountainState
from recess.text import listed

_SCALES_WORTH = 3
"""In finds, as is the next."""
_HEART_WORTH = 2
_LEAVE = "leave"


def thrifty_step(state: MountainState, content: Content) -> Hint:
    """Walking back is free, so a find can wait until it is clear what the scales will cost. Oil cannot wait."""
    hunter = _ThriftyHunter(state, content)
    return hunter.fetch_oil() or hunter.fetch_a_find() or hunter.go_on() or hunter.leave()


def casual_step(state: MountainState) -> str:
    """Straight for the scales, and home on the last drop."""
    return _LEAVE if _expedition_in(state)["oil"] == 1 else best_step(state).moves[0]


def stubborn_step(state: MountainState, content: Content) -> str:
    """As thrifty, but it never leaves."""
    move = thrifty_step(state, content).moves[0]
    return best_step(state).moves[0] if move == _LEAVE else move


class _ThriftyHunter:
    """One position. Each method gives a step, or None if it has none worth taking."""

    def __init__(self, state: MountainState, content: Content) -> None:
        expedition = _expedition_in(state)
        self._state = state
        self._content = content
        self._rooms = state["rooms"]
        self._oil = expedition["oil"]
        self._arrows = expedition["arrows"]
        self._at_stake = len(expedition["bag"]) + _HEART_WORTH * expedition["rescue"]
        self._stakes = stakes_in_words(expedition)
        self._known = deductions(self._rooms)
        self._leads = self._known.leads
        self._doubtful_leads = [room for room in self._leads if room not in self._known.safe]
        self._distance = self._known.echo[self._known.nearest]
        self._errands = [
            errand
            for errand in errands(state, content, self._known)
            if errand.is_possible_on(self._oil) and (self._arrows or not errand.needs_arrow)
        ]

    def fetch_oil(self) -> Hint | None:
        """An arrow goes on it only when the oil is short."""
        is_short = self._oil <= self._distance
        refills = [errand for errand in self._errands if errand.cost <= 0 and (is_short or not errand.needs_arrow)]
        if not refills:
            return None
        return self._run(
            min(refills, key=lambda errand: (errand.needs_arrow, errand.cost)), "The trip pays for its oil"
        )

    def fetch_a_find(self) -> Hint | None:
        if self._oil < self._distance:
            worthwhile = self._errands
            motive = "The scales look too far for the oil"
        elif self._distance == 1:
            worthwhile = [errand for errand in self._errands if errand.worth > self._price_of(errand)]
            motive = "The scales would end the hunt, so they can wait"
        else:
            return None
        if not worthwhile:
            return None
        best = max(worthwhile, key=lambda errand: (errand.worth / max(errand.cost, 0.5), not errand.needs_arrow))
        return self._run(best, motive)

    def go_on(self) -> Hint | None:
        if self._oil == 1 and not self._is_worth_the_last_drop():
            return None
        if self._doubtful_leads == self._leads and self._arrows:
            purpose = "It may be the way to the scales, and a detour would burn oil."
            return shot_at(self._rooms, self._known, self._leads[0], purpose)
        if self._oil > 1:
            return best_step(self._state)
        safe_leads = [room for room in self._leads if room in self._known.safe]
        if not safe_leads:
            return None
        gamble = f"The odds of the scales are 1 in {len(self._leads)}, and there is little to lose."
        purpose = "The scales must be there." if len(self._leads) == 1 else gamble
        return safe_step(self._rooms, self._known, safe_leads[0], purpose)

    def leave(self) -> Hint:
        if self._distance > 1:
            why = f"the scales are still {self._distance} rooms away"
        elif self._doubtful_leads == self._leads:
            why = "no room that could hold the scales is proved safe"
        else:
            why = f"odds of 1 in {len(self._leads)} on the scales are not worth {self._stakes}"
        return Hint([_LEAVE], f"Leave. This is the last drop, and {why}.")

    def _is_worth_the_last_drop(self) -> bool:
        return self._distance == 1 and (self._at_stake + _SCALES_WORTH) / len(self._leads) > self._at_stake

    def _price_of(self, errand: Errand) -> float:
        """In finds, what it takes off the chance of scales that are one tunnel away."""
        arrows_left = self._arrows - errand.needs_arrow
        before = self._chance_of_scales(self._oil, self._arrows)
        return _SCALES_WORTH * (before - self._chance_of_scales(self._oil - errand.cost, arrows_left))

    def _chance_of_scales(self, oil: int, arrows: int) -> float:
        """Each lead takes a drop to try, and a doubtful one an arrow or a detour too."""
        detours = max(0, len(self._doubtful_leads) - arrows)
        most_needed = len(self._leads) + detours
        if oil >= most_needed:
            return 1
        return (oil - 1) / most_needed  # The last drop is kept for leaving.

    def _run(self, errand: Errand, motive: str) -> Hint:
        wanted = listed(list(tally_of(self._content, errand.rewards).values()))
        where = "" if len(errand.way) == 1 else " further down"
        step = shot_at if errand.needs_arrow else safe_step
        return step(self._rooms, self._known, errand.way[0], f"{motive}: fetch the {wanted}{where}.")


def _expedition_in(state: MountainState) -> ExpeditionState:
    assert state["expedition"], "these hunters play only expeditions"
    return state["expedition"]
