"""What the classmates whom no person steers see, and where they head."""

import esper

from recess.components.common.layers import CLASSMATE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.match import Match
from recess.components.yard.mine import Survey
from recess.components.yard.pupil import Grades, Seat
from recess.components.yard.trash import UNKNOWN, Carried, Eaten
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.presence import kind_of, position_of
from recess.systems.trash_pickup import value_of
from recess.systems.yard.bell import steps_left
from recess.systems.yard.confiscating import watched
from recess.systems.yard.perks import capacity_of, iq_of
from recess.worlds.yard.minefield import deduced
from recess.worlds.yard.policies import POLICIES, Route, decide, still, wander
from recess.worlds.yard.sight import SURPRISE, WAIT, Find, Sight


def seated() -> list[int]:
    """The classmates in the level's order."""
    return [entity for entity, _ in sorted(esper.get_component(Seat), key=lambda pair: pair[1].number)]


def route_of(level: Yard, scene: Scene, rival: int, rng: Rng) -> Route:
    if position_of(rival).place == NOWHERE:
        return [WAIT]
    return decide(POLICIES[esper.component_for_entity(rival, Seat).bot], sight_of(level, scene, rival), rng)


def sight_of(level: Yard, scene: Scene, classmate: int) -> Sight:
    place, people = position_of(classmate).place, scene.layers[CLASSMATE].places.keys() - {NOWHERE}
    survey = scene[Survey] if Survey in scene else Survey(())
    mines, doubtful = deduced(scene.board.width, survey.suspect, survey.clues, survey.sprung)
    return Sight(
        level.ground,
        place,
        taken={*people, *scene.layers[TEACHER].places},
        trash=scene.layers[TRASH].places.keys(),
        appraise=lambda place: appraisal(scene.at(TRASH, place)[0]),
        desk=_desk(scene),
        pockets=[item.value for item in esper.component_for_entity(classmate, Pockets).items],
        capacity=capacity_of(classmate),
        iq=iq_of(classmate),
        steps_left=steps_left(scene, classmate),
        rivals=sorted({position_of(each).place for each in seated() if is_keen(level, each)} & people - {place}),
        awaited=_is_still(classmate) and all(_is_held_up(scene, player) for player in seated()[: level.players]),
        watched=watched(scene) if len(level.beat) > 1 else (),
        rounds_dodged=(scene.clock.turn - scene[Match].began) * bool(level.beat),
        mines=frozenset(mines),
        doubtful=doubtful,
        surveyed=survey.clues.keys(),
    )


def is_keen(level: Yard, classmate: int) -> bool:
    """Whether it goes for the trash, as a person does and most bots."""
    seat = esper.component_for_entity(classmate, Seat)
    return seat.number < level.players or POLICIES[seat.bot] not in (still, wander)


def appraisal(trash: int) -> Find:
    if kind_of(trash) == UNKNOWN:
        return SURPRISE
    eaten = esper.try_component(trash, Eaten)
    perk = eaten or esper.try_component(trash, Carried)
    return Find(value_of(trash), perk.iq if perk else 0, eaten is not None)


def _desk(scene: Scene) -> tuple[int, ...]:
    return scene.holders(TEACHER, Grades)[0][1].desk


def _is_still(classmate: int) -> bool:
    return POLICIES[esper.component_for_entity(classmate, Seat).bot] is still


def _is_held_up(scene: Scene, player: int) -> bool:
    """Graded, or boxed in by those who stand still."""
    if (start := position_of(player).place) == NOWHERE:
        return True
    statues = {position_of(each).place for each in seated() if _is_still(each)}
    goals = {*scene.layers[TRASH].places, *_desk(scene)}
    return scene.board.route(start, goals, {*statues, *scene.layers[TEACHER].places}) is None
