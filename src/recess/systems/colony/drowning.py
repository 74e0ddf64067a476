import esper

from recess.components.colony.flies import Flies
from recess.components.colony.royal import Crowned
from recess.components.common.layers import ANT, BEE
from recess.components.watersafe import Watersafe
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.deaths import perish
from recess.systems.colony.terrain import wet_places, would_drown


class Drowning(System):
    """Whoever flies into water and is not watersafe drowns."""

    component = Flies
    also_carries_out = (Watersafe,)

    def process(self, scene: Scene, tick: Tick) -> None:
        if swimmers := tick.arrivals(wet_places(scene)):
            with scene.chain:
                for bee in swimmers:
                    dunk(scene, bee)


def dunk(scene: Scene, insect: int) -> None:
    """Its place, or the insect itself, has changed. Not even water can kill the true queen."""
    is_safe = esper.has_component(insect, Watersafe) or esper.has_component(insect, Crowned)
    if not is_safe and would_drown(scene, esper.components_for_entity(insect), position_of(insect).place):
        perish(scene, insect, "water")


def dunk_all(scene: Scene, place: int) -> None:
    for insect in (*scene.at(ANT, place), *scene.at(BEE, place)):
        dunk(scene, insect)
