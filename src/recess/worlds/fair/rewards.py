"""What each stage hands on to the next."""

import math

from recess.content.catalog import Content
from recess.content.definitions.fair import Award, Fair
from recess.engine.events import Event, Found, Graded
from recess.state.common import Outcome
from recess.worlds.fair.week import Week
from recess.worlds.fair.workbench import Workbench, without
from recess.worlds.world import World


def food_for(level: Fair, grade: float) -> int:
    return math.floor(grade * level.food_per_grade + 0.5)


def keep_finds(week: Week, yard: World, events: list[Event]) -> None:
    """What the player hands in, in any leg, and the wrapper of what they eat: its gear could not be had otherwise."""
    for event in events:
        if isinstance(event, Found | Graded) and event.who == (player := yard.state()["classmates"][0])["id"]:
            if isinstance(event, Graded):
                week.write(kept=(*(item["kind"] for item in player["pockets"]), *week.today.kept))
            elif event.fate == "eaten":
                week.write(kept=(*week.today.kept, event.kind))


def after_recess(level: Fair, week: Week, yard: World) -> None:
    grade, best = yard.state()["classmates"][0]["total"], yard.outcome == "won"
    week.write(grade=grade, best_in_class=best, food=food_for(level, grade) + level.prize * best)
    week.stash += week.today.kept


def after_mountain(week: Week, outcome: Outcome, bench: Workbench) -> None:
    """The Wumpus takes any one piece, even off an ant's back."""
    week.write(found_scales=outcome == "won")
    owned = week.owned()
    if outcome == "lost" and owned:
        item, wearer = week.rng("theft").pick(owned)
        if wearer:
            bench.unfit(week, item, wearer)
        week.stash = without(week.stash, item)
        week.write(taken=item)


def after_night(week: Week, outcome: Outcome) -> None:
    week.write(nights=(*week.today.nights, outcome))
    week.hearts -= outcome == "lost"


def offers_for(content: Content, level: Fair, week: Week) -> tuple[tuple[str, ...], ...]:
    """By depth. The deepest draws first, and the others prefer ants that are not on offer yet."""
    members, rng = {member.kind for member in week.ants}, week.rng("offers")
    free = [kind for kind in level.recruits or () if kind not in members]
    draws = [(depth, rng.sample(free, len(free))) for depth in level.depths]
    offers: list[tuple[str, ...]] = []
    for depth, shuffled in reversed(draws):
        costs, taken = {kind: content.ants[kind].cost for kind in free}, set[str]().union(*offers)
        ranks = {
            kind: (max(0, depth.cheapest - cost, cost - depth.dearest), kind in taken) for kind, cost in costs.items()
        }
        offers.insert(0, tuple(sorted(shuffled, key=ranks.__getitem__)[: level.offers]))
    return tuple(offers)


def award_for(level: Fair, week: Week) -> Award | None:
    grades = sum(page.grade or 0 for page in week.diary)
    return next((award for award in level.awards if week.hearts >= award.hearts and grades >= award.grade), None)
