"""A week as the player sees it."""

from collections import Counter
from dataclasses import asdict

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import Fair
from recess.engine.snapshot import Json
from recess.text import counted, without_article
from recess.worlds.fair.rewards import award_for, food_for
from recess.worlds.fair.stages import night_of
from recess.worlds.fair.week import Member, Week
from recess.worlds.fair.workbench import Workbench
from recess.worlds.world import Stage


def fair_state(content: Content, level: Fair, week: Week, stage: Stage | None, bench: Workbench) -> Json:
    night, award = night_of(content, level, week), award_for(level, week) if week.phase == "fair" else None
    inner: Json | None = stage and {"turn": stage.world.turn, "outcome": stage.world.outcome, **stage.world.state()}
    so_far = food_for(level, inner["classmates"][0]["total"]) if inner and week.today.grade is None else 0
    choosing = week.phase in ("trailhead", "mountain", "recruiting")
    return {
        "phase": week.phase,
        "day": week.day,
        "hearts": week.hearts,
        "food": night.food + so_far,
        "stash": list(week.stash),
        "owned": [item for item, _ in week.owned()],
        "ants": [_member(member, bench) for member in week.ants],
        "offers": [list(kinds) for kinds in week.offers] if choosing else [],
        "tonight": _tonight(night),
        "diary": [_listed(asdict(page)) for page in week.diary],
        "news": _news(content, level, week) if stage and stage.world.outcome else None,
        "award": award and {"name": award.name, "remark": award.remark},
        "stage": inner,
    }


def _member(member: Member, bench: Workbench) -> Json:
    ant = bench.ant(member)
    return _listed(asdict(member)) | {"cost": ant.cost, "armor": ant.armor}


def _tonight(night: Colony) -> Json:
    crowds: Counter[tuple[str, int | None]] = Counter()
    for wave in night.waves:
        crowds[wave.bee, wave.armor] += wave.count
    bees = [{"kind": kind, "armor": armor, "count": count} for (kind, armor), count in crowds.items()]
    return {"name": night.name, "description": night.description, "map": list(night.rows), "bees": bees}


def _news(content: Content, level: Fair, week: Week) -> str:
    """What the stage that has just ended means for the week."""
    today = week.today
    if week.phase == "recess":
        prize = f", {level.prize} of it for being top of the class" * bool(today.best_in_class and level.prize)
        kept = f"You keep {counted(len(today.kept), 'piece')} of trash."
        return f"A grade of {today.grade:.2f} earns {today.food} food for tonight{prize}. {kept}"
    if week.phase == "mountain" and today.found_scales:
        return "One new ant will follow the scales home." if any(week.offers) else "Every ant has joined you already."
    if week.phase == "mountain":
        theft = f", and the Wumpus keeps your {without_article(content.trash[today.taken].name)}" if today.taken else ""
        return f"There is no recruit today{theft}."
    if today.nights[-1] == "won":
        return (
            "The project is ready for the fair."
            if week.day + 1 == len(level.days)
            else "The project lives another day."
        )
    if not week.hearts:
        return "That was your last heart."
    again = " This night must be won, so refit and try again." * (week.day + 1 == len(level.days))
    return f"That costs a heart, and leaves you {week.hearts}.{again}"


def _listed(fields: Json) -> Json:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in fields.items()}
