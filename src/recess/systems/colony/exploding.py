import esper

from recess.components.colony.explodes import Explodes
from recess.engine.scene import Scene
from recess.systems.colony.hit.path import attack
from recess.systems.colony.hit.stages import OnDeath


class Exploding(OnDeath):
    component = Explodes

    def react(self, scene: Scene, fallen: int) -> None:
        if blast := esper.try_component(fallen, Explodes):
            attack(scene, fallen, blast)
