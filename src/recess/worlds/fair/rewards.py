"""What each stage hands on to the next."""

import math

from recess.content.catalog import Content
from recess.content.definitions.fair import Award, Depth, Fair
from recess.engine.events import Event, Found
from recess.engine.luck import Luck
from recess.engine.scene import Outcome
from recess.worlds.fair.week import Week
from recess.worlds.fair.workbench import Workbench, without
from recess.worlds.world import World


def food_for(level: Fair, grade: float) -> int:
    return math.floor(grade * level.food_per_grade + 0.5)


def keep_wrappers(week: Week, yard: World, events: list[Event]) -> None:
    """Something that the player eats is kept too, or its gear could never be had."""
    for event in events:
        if isinstance(event, Found) and event.fate == "eaten" and event.who == yard.state()["classmates"][0]["id"]:
            week.write(kept=(*week.today.kept, event.kind))


def after_recess(level: Fair, week: Week, yard: World) -> None:
    player, best = yard.state()["classmates"][0], yard.outcome == "won"
    kept = (*(item["kind"] for item in player["pockets"]), *week.today.kept)
    food = food_for(level, player["total"]) + level.prize * best
    week.write(grade=player["total"], best_in_class=best, food=food, kept=kept)
    week.stash += kept


def after_mountain(week: Week, outcome: Outcome, bench: Workbench) -> None:
    """The Wumpus takes any one piece, even off an ant's back."""
    week.write(found_scales=outcome == "won")
    owned = [*((item, None) for item in week.stash), *((item, each.kind) for each in week.ants for item in each.gear)]
    if outcome == "lost" and owned:
        item, wearer = week.luck("theft").pick(owned)
        if wearer:
            bench.unfit(week, item, wearer)
        week.stash = without(week.stash, item)
        week.write(taken=item)


def after_night(week: Week, outcome: Outcome) -> None:
    week.write(nights=(*week.today.nights, outcome))
    week.hearts -= outcome == "lost"


def offers_at(content: Content, level: Fair, depth: Depth, week: Week, luck: Luck) -> tuple[str, ...]:
    def misses_by(kind: str) -> int:
        cost = content.ants[kind].cost
        return max(0, depth.cheapest - cost, cost - depth.dearest)

    members = {member.kind for member in week.ants}
    free = [kind for kind in level.recruits or () if kind not in members]
    return tuple(sorted(luck.sample(free, len(free)), key=misses_by)[: level.offers])


def award_for(level: Fair, week: Week) -> Award | None:
    grades = sum(page.grade or 0 for page in week.diary)
    return next((award for award in level.awards if week.hearts >= award.hearts and grades >= award.grade), None)
