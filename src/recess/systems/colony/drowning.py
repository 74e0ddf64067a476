import esper

from recess.components.colony.flies import Flies
from recess.components.watersafe import Watersafe
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.deaths import vanish


class Drowning(System):
    """Whoever flies into water and is not watersafe drowns."""

    component = Flies
    also_carries_out = (Watersafe,)

    def process(self, scene: Scene, tick: Tick) -> None:
        for bee in tick.arrivals(scene.board.water):
            dunk(scene, bee)


def dunk(scene: Scene, insect: int) -> None:
    if not esper.has_component(insect, Watersafe):
        vanish(scene, insect, "water")
