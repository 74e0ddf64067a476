from collections.abc import Iterable

import esper

from recess.components.colony.flies import Flies
from recess.components.watersafe import Watersafe
from recess.engine.scene import Scene
from recess.engine.system import Cue, Step, System
from recess.systems.colony.damage import vanish


class Drowning(System):
    component = Flies

    def process(self, scene: Scene, cue: Cue) -> None:
        if scene.board.water:
            drown(scene, cue.steps)


def drown(scene: Scene, arrivals: Iterable[Step]) -> None:
    for party, place in arrivals:
        for entity in party.copy() if place in scene.board.water else ():
            if not esper.has_component(entity, Watersafe):
                vanish(scene, entity, "water")
