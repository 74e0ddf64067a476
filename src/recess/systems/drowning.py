import esper

from recess.components.watersafe import Watersafe
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.damage import vanish


class Drowning(System):
    def process(self, scene: Scene, cue: Cue) -> None:
        for entity, place in cue.steps:
            if place in scene.board.water and not esper.has_component(entity, Watersafe):
                vanish(scene, entity, "water")
