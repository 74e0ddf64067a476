"""What the classmates whom no person steers see, and where they head."""

import esper

from recess.components.common.layers import CLASSMATE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.match import Match
from recess.components.yard.mine import Minefield
from recess.components.yard.pupil import Seat
from recess.components.yard.trash import UNKNOWN, Bonus, Carried, Eaten
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE
from recess.engine.entities import kind_of, position_of
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.yard.bell import steps_left
from recess.systems.yard.confiscating import watched
from recess.systems.yard.litter import as_item, value_of
from recess.systems.yard.people import desk_of, seated
from recess.systems.yard.perks import capacity_of, iq_of
from recess.systems.yard.valuing import Appraiser, worths
from recess.worlds.yard.minefield import deduced
from recess.worlds.yard.policies import POLICIES, Policy, Route, decide, planner, still, wander
from recess.worlds.yard.routing import MOST_ITEMS
from recess.worlds.yard.sight import SURPRISE, WAIT, Appraisal, Sight

_LOOKS_AT_A_CLASSMATE = 10


def route_of(level: Yard, scene: Scene, rival: int, rng: Rng) -> Route:
    if position_of(rival).place == NOWHERE:
        return [WAIT]
    return decide(_policy_of(rival), sight_of(level, scene, rival), rng)


def looks_for_a_route(level: Yard, scene: Scene, rival: int) -> int:
    """For the limit of work. It may search the whole yard, and a planner does so from every item and classmate."""
    if position_of(rival).place == NOWHERE:
        return 0
    classmates = len(level.classmates)
    searches = 1
    if _policy_of(rival) is planner and level.bell:
        searches = min(MOST_ITEMS, len(scene.occupied(TRASH))) + classmates
    return searches * len(scene.board.exits) + _LOOKS_AT_A_CLASSMATE * classmates


def sight_of(level: Yard, scene: Scene, classmate: int) -> Sight:
    place = position_of(classmate).place
    classmates = seated(scene)
    players = classmates[: level.players]
    keen = {position_of(each).place for each in classmates if is_keen(level, each)}
    minefield = scene.resources.get(Minefield) or Minefield(suspect=())
    mines, doubtful = deduced(scene.board.width, minefield.suspect, minefield.clues, minefield.sprung)
    rounds_played = scene.clock.turn - scene.resources[Match].began
    pockets = esper.component_for_entity(classmate, Pockets)
    appraiser = Appraiser(pockets)
    return Sight(
        level.ground,
        place,
        taken={*scene.occupied(CLASSMATE), *scene.occupied(TEACHER)} - {NOWHERE},
        trash=scene.occupied(TRASH),
        appraise=lambda place: appraisal(scene.at(TRASH, place)[0], appraiser),
        desk=desk_of(scene),
        pockets=worths(pockets),
        capacity=capacity_of(classmate),
        iq=iq_of(classmate),
        steps_left=steps_left(scene, classmate),
        rivals=sorted(keen - {place, NOWHERE}),
        awaited=_policy_of(classmate) is still and all(_is_held_up(scene, player) for player in players),
        watched=watched(scene) if len(level.beat) > 1 else (),
        rounds_dodged=rounds_played if level.beat else 0,
        mines=frozenset(mines),
        doubtful=doubtful,
        surveyed=minefield.clues.keys(),
    )


def is_player(level: Yard, classmate: int) -> bool:
    return esper.component_for_entity(classmate, Seat).number < level.players


def is_keen(level: Yard, classmate: int) -> bool:
    """Whether it goes for the trash, as a person does and most bots."""
    return is_player(level, classmate) or _policy_of(classmate) not in (still, wander)


def appraisal(trash: int, appraiser: Appraiser) -> Appraisal:
    """For the one whose pockets the appraiser knows."""
    if kind_of(trash) == UNKNOWN:
        return SURPRISE
    eaten = esper.try_component(trash, Eaten)
    perk = eaten or esper.try_component(trash, Carried)
    value = value_of(trash)
    if not eaten and (appraiser.has_bonuses or esper.has_component(trash, Bonus)):
        value = max(0, appraiser.gain_from(as_item(trash)))
    return Appraisal(value, iq=perk.iq if perk else 0, eaten=eaten is not None)


def _policy_of(classmate: int) -> Policy:
    return POLICIES[esper.component_for_entity(classmate, Seat).bot]


def _is_held_up(scene: Scene, player: int) -> bool:
    """Graded, or boxed in by those who stand still."""
    start = position_of(player).place
    if start == NOWHERE:
        return True
    statues = {position_of(each).place for each in seated(scene) if _policy_of(each) is still}
    goals = {*scene.occupied(TRASH), *desk_of(scene)}
    return scene.board.route(start, goals, avoid={*statues, *scene.occupied(TEACHER)}) is None
