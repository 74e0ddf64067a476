"""Setting up today's yard, mountain or colony."""

from collections.abc import Callable
from typing import Any

from recess.components.common.fields import LARGEST
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony, Wave
from recess.content.definitions.fair import Fair
from recess.content.gear import with_ants
from recess.content.level_patches import as_played_in
from recess.worlds.colony.draws import drawn
from recess.worlds.colony.world import ColonyWorld
from recess.worlds.fair.fixed.week import Week
from recess.worlds.fair.tonight import armor_of
from recess.worlds.fair.workbench import Workbench
from recess.worlds.mountain.world import MountainWorld
from recess.worlds.world import Stage, World
from recess.worlds.yard.world import YardWorld


def open_stage(content: Content, level: Fair, week: Week, bench: Workbench) -> Stage | None:
    """None in the phases between."""
    day = level.days[week.day]
    match week.phase:
        case "recess":
            return _staged(content, f"yard.{day.yard}", YardWorld, week.stage_seed)
        case "mountain":
            title = f"mountain.{level.depths[week.today.depth or 0].mountain}"
            return _staged(content, title, MountainWorld, week.stage_seed)
        case "night":
            geared = with_ants(content, bench.colony(week))
            night = night_of(content, level, week)
            world = ColonyWorld(geared, night, week.stage_seed)
            return Stage(geared, f"colony.{day.colony}", night, week.stage_seed, world)
    return None


def night_of(content: Content, level: Fair, week: Week) -> Colony:
    """The day's colony, with the week's ants and trash, the day's food and bees of the week's toughness."""
    colony = content.level(f"colony.{level.days[week.day].colony}")
    assert isinstance(colony, Colony)
    if colony.draw:
        colony = drawn(as_played_in(colony, content), colony, week.rng("waves").below(LARGEST))

    def toughened(wave: Wave) -> Wave:
        armor = (armor_of(content, wave) * level.toughness + 50) // 100
        return wave.model_copy(update={"armor": max(1, min(LARGEST, armor))})

    return colony.changed(
        ants=tuple(member.kind for member in week.ants),
        food=colony.food + week.today.food,
        owns=(*colony.owns, *(item for item, _ in week.owned())),
        waves=tuple(map(toughened, colony.waves)),
    )


def _staged(content: Content, title: str, world: Callable[[Content, Any, int], World], seed: int) -> Stage:
    definition = content.level(title)
    return Stage(content, title, definition, seed, world(content, definition, seed))
