"""The one way to get from place to place, for bees, classmates and the hunter."""

import esper

from recess.components.blocks_path import BlocksPath
from recess.components.position import Position
from recess.engine.events import Moved
from recess.engine.scene import Scene
from recess.engine.system import Cue, Step, System


class Movement(System):
    """Carries out the steps that were queued. A step to one's own place is a wait."""

    def __init__(self, mover: type | None = None) -> None:
        """`mover` is the component without which nobody in this world moves."""
        self.component = mover

    def process(self, scene: Scene, cue: Cue) -> None:
        if cue.steps and (moved := relocate(scene, cue.layer, cue.steps)):
            cue.moved = moved
            scene.events.append(Moved(moved))


def relocate(scene: Scene, layer: str, steps: list[Step]) -> list[int]:
    """Returns the ids of those who moved."""
    places, ids, component_of = scene.layers[layer].places, scene.ids, esper.component_for_entity
    moved: list[int] = []
    for party, goal in steps:
        for entity in party:
            position = component_of(entity, Position)
            start, position.place = position.place, goal
            moved.append(ids[entity])
        if start == goal:
            del moved[-len(party) :]
            continue
        # No list is changed in place, so a whole crowd can take its own along.
        occupants = places.pop(start)
        if occupants is not party and (staying := _without(occupants, set(party))):
            places[start] = staying
        places[goal] = places[goal] + party if goal in places else party
    scene.layers[layer].notes.clear()
    return moved


def _without(occupants: list[int], leaving: set[int]) -> list[int]:
    return [entity for entity in occupants if entity not in leaving]


def blocker(scene: Scene, place: int, *layers: str) -> int | None:
    """Whoever of these layers blocks the path in a place."""
    for layer in layers:
        for entity in scene.layers[layer].places.get(place, ()):
            if esper.has_component(entity, BlocksPath):
                return entity
    return None
