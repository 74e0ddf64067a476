import esper

from recess.components.explodes import Explodes
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.systems.damage import attack


class Exploding(System):
    def on_death(self, scene: Scene, entity: int) -> None:
        if explodes := esper.try_component(entity, Explodes):
            attack(scene, entity, explodes)
