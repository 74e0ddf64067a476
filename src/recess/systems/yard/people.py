"""Who is in the yard, and where."""

import esper

from recess.components.blocks_path import BlocksPath
from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.pupil import Desk, Seat
from recess.engine.scene import Scene


def seated(scene: Scene) -> list[int]:
    """The classmates in the level's order."""
    by_seat = {seat.number: classmate for classmate, seat in scene.query(CLASSMATE, Seat)}
    return [by_seat[number] for number in sorted(by_seat)]


def desk_of(scene: Scene) -> tuple[int, ...]:
    """The places from which a project can be handed in."""
    _, teachers_desk = scene.query(TEACHER, Desk)[0]
    return teachers_desk.desk


def blocker(scene: Scene, place: int, *layers: str) -> int | None:
    """Whoever of these layers is in the way in a place."""
    for layer in layers:
        for person in scene.at(layer, place):
            if esper.has_component(person, BlocksPath):
                return person
    return None
