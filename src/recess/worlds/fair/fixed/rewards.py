"""What each stage hands on to the next."""

from recess.content.catalog import Content
from recess.content.definitions.fair import Award, Depth, Fair
from recess.state import as_yard
from recess.state.common import Outcome
from recess.worlds.fair.fixed.week import Week
from recess.worlds.fair.hand_in import food_for, own_grade
from recess.worlds.fair.workbench import Workbench, without
from recess.worlds.world import World


def after_recess(level: Fair, week: Week, yard: World) -> None:
    grade = own_grade(as_yard(yard.state()))
    best_in_class = yard.outcome == "won"
    food = food_for(grade, level.food_per_grade)
    if best_in_class:
        food += level.prize
    week.write(grade=grade, best_in_class=best_in_class, food=food)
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
    if outcome == "lost":
        week.hearts -= 1


def offers_for(content: Content, level: Fair, week: Week) -> tuple[tuple[str, ...], ...]:
    """By depth. The deepest draws first, and the others prefer ants that are not on offer yet."""
    members = {member.kind for member in week.ants}
    free = [kind for kind in level.recruits or () if kind not in members]
    rng = week.rng("offers")
    draws = [(depth, rng.sample(free, len(free))) for depth in level.depths]
    offers: list[tuple[str, ...]] = []
    on_offer: set[str] = set()
    for depth, shuffled in reversed(draws):
        ranks = {kind: (_cost_off_by(depth, content.ants[kind].cost), kind in on_offer) for kind in free}
        chosen = sorted(shuffled, key=ranks.__getitem__)[: level.offers]
        offers.insert(0, tuple(chosen))
        on_offer.update(chosen)
    return tuple(offers)


def _cost_off_by(depth: Depth, cost: int) -> int:
    return max(0, depth.cheapest - cost, cost - depth.dearest)


def award_for(level: Fair, week: Week) -> Award | None:
    grades = sum(page.grade or 0 for page in week.diary)
    return next((award for award in level.awards if week.hearts >= award.hearts and grades >= award.grade), None)
