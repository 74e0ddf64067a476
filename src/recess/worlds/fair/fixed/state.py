"""A week as the player sees it."""

from typing import cast

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.state import as_yard
from recess.state.common import GameState
from recess.state.fair import AwardState, FairState, MemberState, PageState, StageState
from recess.worlds.fair.fixed.news import news
from recess.worlds.fair.fixed.rewards import award_for
from recess.worlds.fair.fixed.stages import night_of
from recess.worlds.fair.fixed.week import Page, Week
from recess.worlds.fair.hand_in import food_for, own_grade
from recess.worlds.fair.kit import Member
from recess.worlds.fair.tonight import tonight_state
from recess.worlds.fair.workbench import Workbench
from recess.worlds.world import Stage


def fair_state(
    progress: GameState, content: Content, level: Fair, week: Week, stage: Stage | None, bench: Workbench
) -> FairState:
    night = night_of(content, level, week)
    stage_state = stage.world.state() if stage else None
    food = night.food
    if week.phase == "recess" and week.today.grade is None:
        food += food_for(own_grade(as_yard(stage_state)), level.food_per_grade)
    choosing = week.phase in ("trailhead", "mountain", "recruiting")
    return {
        **progress,
        "phase": week.phase,
        "day": week.day,
        "hearts": week.hearts,
        "food": food,
        "stash": list(week.stash),
        "owned": [item for item, _ in week.owned()],
        "ants": [_member(member, bench) for member in week.ants],
        "offers": [list(kinds) for kinds in week.offers] if choosing else [],
        "tonight": tonight_state(content, night),
        "diary": [_page(page) for page in week.diary],
        "news": news(content, level, week) if stage and stage.world.outcome else None,
        "award": _award(level, week),
        "stage": cast(StageState | None, stage_state),
    }


def _member(member: Member, bench: Workbench) -> MemberState:
    ant = bench.ant(member)
    return {"kind": member.kind, "depth": member.depth, "gear": list(member.gear), "cost": ant.cost, "armor": ant.armor}


def _page(page: Page) -> PageState:
    return {
        "grade": page.grade,
        "best_in_class": page.best_in_class,
        "food": page.food,
        "kept": list(page.kept),
        "depth": page.depth,
        "found_scales": page.found_scales,
        "recruit": page.recruit,
        "taken": page.taken,
        "nights": list(page.nights),
    }


def _award(level: Fair, week: Week) -> AwardState | None:
    award = award_for(level, week)
    if award is None or week.phase != "fair":
        return None
    return {"name": award.name, "remark": award.remark}
