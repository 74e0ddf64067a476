"""Whose step it is, and what happens between two rounds."""

import esper

from recess.components.common.layers import TEACHER
from recess.components.yard.match import Bell, Match
from recess.components.yard.pupil import STEP, Pace, TurnOrder
from recess.content.definitions.yard import Yard
from recess.engine.events import Rang
from recess.engine.scene import Scene
from recess.systems.yard.grading import all_graded, hand_in, is_graded, leaders
from recess.systems.yard.people import seated
from recess.systems.yard.perks import speed_of

LAST_ROUND = 50_000


def pass_the_turn(scene: Scene, level: Yard) -> bool:
    """Move on to the next seat with the energy for a step, ending rounds on the way. False if the leg is over."""
    classmates = seated(scene)
    order = scene.resources[TurnOrder]
    first_seat = len(scene.resources[Match].earlier) % len(classmates)
    while esper.component_for_entity(classmates[order.seat], Pace).energy < STEP:
        order.seat = (order.seat + 1) % len(classmates)
        if order.seat != first_seat:
            continue
        _end_round(scene, classmates)
        if all_graded(classmates):
            order.seat = 0
            _end_leg(scene, level, classmates)
            return False
    return True


def _end_round(scene: Scene, classmates: list[int]) -> None:
    scene.process(TEACHER)
    scene.clock.turn += 1
    out_of_time = scene.clock.turn - scene.resources[Match].began >= LAST_ROUND
    for classmate in classmates:
        pace = esper.component_for_entity(classmate, Pace)
        if is_graded(classmate):
            pace.energy += STEP
            continue
        pace.energy += speed_of(classmate)
        if out_of_time:
            hand_in(scene, classmate, worth=0)
    bell = scene.resources.get(Bell)
    if bell and bell.rings == scene.clock.turn and not all_graded(classmates):
        scene.events.append(Rang())


def _end_leg(scene: Scene, level: Yard, classmates: list[int]) -> None:
    match = scene.resources[Match]
    if len(match.earlier) + 1 < level.legs:
        match.resting = True
        return
    own_side = classmates[:1] if level.versus else classmates[: level.players]
    won = any(leader in own_side for leader in leaders(scene, classmates))
    scene.clock.outcome = "won" if won else "lost"
