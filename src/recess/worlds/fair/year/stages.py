"""Setting up today's yard, mountain or night."""

from collections.abc import Iterator

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony, Wave
from recess.content.definitions.fair import Fair, Lesson
from recess.content.definitions.missions import Prompt, Tip
from recess.content.definitions.nights import LARGEST_BUDGET
from recess.content.definitions.yard import Yard
from recess.content.gear import with_ants
from recess.content.twisting import Twister
from recess.worlds.colony.draws import drawn
from recess.worlds.colony.world import ColonyWorld
from recess.worlds.fair.tonight import armor_of
from recess.worlds.fair.year.week import SchoolWeek, Timetable
from recess.worlds.mountain.world import MountainWorld
from recess.worlds.world import Stage
from recess.worlds.yard.world import YardWorld


def open_stage(twister: Twister, week: SchoolWeek) -> Stage | None:
    """None in the phases between."""
    content = twister.content
    seed = week.stage_seed
    tips = tuple(Tip(turn=lesson.turn, say=lesson.say) for lesson in lessons_now(twister.level, week))
    match week.phase:
        case "recess":
            yard = yard_of(twister, week, week.timetable).model_copy(update={"prompts": tips})
            return Stage(content, f"yard.{week.timetable.yard}", yard, seed, YardWorld(content, yard, seed))
        case "mountain":
            id = twister.plain_term.days[week.day].mountain
            mountain = twister.mountain(id, week.twists(twister.level)).model_copy(update={"prompts": tips})
            return Stage(content, f"mountain.{id}", mountain, seed, MountainWorld(content, mountain, seed))
        case "night":
            prompts = tuple(Prompt(turn=tip.turn, say=tip.say) for tip in tips if tip.say)
            night = night_of(twister, week, week.timetable).changed(prompts=prompts)
            geared = night_content(twister, week)
            return Stage(geared, f"colony.{twister.plain_term.night}", night, seed, ColonyWorld(geared, night, seed))
    return None


def lessons_now(level: Fair, week: SchoolWeek) -> Iterator[Lesson]:
    return (lesson for lesson in level.lessons if lesson.day == week.day and lesson.phase == week.phase)


def yard_of(twister: Twister, week: SchoolWeek, timetable: Timetable) -> Yard:
    """The pupil changes seats with whoever had the first."""
    assert week.pupil, "one is chosen before the first morning"
    yard = twister.yard(timetable.yard, week.twists(twister.level, timetable))
    player = twister.content.pupils[week.pupil].classmate
    first, *others = yard.classmates
    rivals = (first if rival == player else rival for rival in others)
    keys = {"classmates": (player, *rivals), "trash": week.trash, "players": 1, "swaps": True}
    return yard.model_copy(update=keys)


def night_content(twister: Twister, week: SchoolWeek) -> Content:
    twists = week.twists(twister.level)
    ants = {member.kind: twister.ant(member.kind, member.gear, twists) for member in week.ants}
    return with_ants(twister.night_content(twists), ants)


def night_of(twister: Twister, week: SchoolWeek, timetable: Timetable) -> Colony:
    """Drawn, and with the week's cards, trash and hearts and the day's food."""
    twists = week.twists(twister.level, timetable)
    content = twister.night_content(twists)
    night = drawn(content, _undrawn(twister, week, timetable), timetable.seed)
    term = twister.term(twists)
    more_armor = term.days[week.day].armor + term.armor_a_day * week.day
    return night.changed(
        waves=tuple(_thickened(content, wave, more_armor) for wave in night.waves),
        ants=tuple(member.kind for member in week.ants),
        food=night.food + week.today.food,
        owns=(*night.owns, *(item for item, _ in week.owned())),
        hearts=max(1, week.hearts(term)),
    )


def _thickened(content: Content, wave: Wave, more_armor: int) -> Wave:
    return wave.model_copy(update={"armor": armor_of(content, wave) + more_armor}) if more_armor else wave


def _undrawn(twister: Twister, week: SchoolWeek, timetable: Timetable) -> Colony:
    day = twister.plain_term.days[week.day]
    lure = twister.content.rewards[timetable.gift.reward].bees if timetable.gift else 100
    twists = week.twists(twister.level, timetable)
    usual_budget = max(day.budget, twister.term(twists).least_budget)
    budget = min(LARGEST_BUDGET, usual_budget * twister.level.swarm * lure // 100**2)
    night = twister.night(budget, twists)
    if night.draw is None:
        return night
    draw = night.draw
    if draw.gangs and timetable.gang in draw.gangs:
        draw = draw.model_copy(update={"gangs": {timetable.gang: draw.gangs[timetable.gang]}})
    if day.boss and week.boss:
        draw = draw.model_copy(update={"bosses": (week.boss,)})
    return night.changed(draw=draw)
