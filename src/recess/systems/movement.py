"""The one way to get from place to place, for bees, classmates and the hunter."""

import esper

from recess.components.blocks_path import BlocksPath
from recess.engine.events import Moved
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.presence import id_of, position_of


class Movement(System):
    """Carries out the steps that were queued. A step to one's own place is a wait."""

    def process(self, scene: Scene, cue: Cue) -> None:
        cue.steps = [step for step in cue.steps if esper.entity_exists(step[0])]
        moved = [id_of(entity) for entity, place in cue.steps if relocate(scene, entity, place)]
        if moved:
            scene.events.append(Moved(moved))


def relocate(scene: Scene, entity: int, place: int) -> bool:
    position = position_of(entity)
    if position.place == place:
        return False
    scene.lift(entity, position.layer, position.place)
    scene.put(entity, position.layer, place)
    position.place = place
    return True


def blocker(scene: Scene, place: int, *layers: str) -> int | None:
    """Whoever of these layers blocks the path in a place."""
    for layer in layers:
        for entity in scene.at(layer, place):
            if esper.has_component(entity, BlocksPath):
                return entity
    return None
