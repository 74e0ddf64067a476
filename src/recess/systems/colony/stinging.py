import esper

from recess.components.blocks_path import BlocksPath
from recess.components.colony.flies import Flies
from recess.components.colony.stings import Stings
from recess.components.common.layers import ANT
from recess.components.position import Position
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.flying import is_stopped
from recess.systems.colony.hit.path import attack


class Stinging(System):
    """An ant stings whatever is in reach. A bee stings only while an ant blocks its place."""

    component = Stings

    def process(self, scene: Scene, tick: Tick) -> None:
        if tick.layer == ANT:
            for ant, sting in tick.query(Stings, with_target=True):
                attack(scene, ant, sting)
            return
        blocked = scene.places_with(ANT, BlocksPath)
        for bee, sting, position in tick.query(Stings, Position, at=blocked):
            if position.place in scene.places_with(ANT, BlocksPath):  # An earlier sting may have cleared the way.
                _hold_up(scene, tick, bee, position.place)
                attack(scene, bee, sting)


def _hold_up(scene: Scene, tick: Tick, bee: int, place: int) -> None:
    """It will not fly on, even if its sting clears the way for those after it."""
    flies = esper.try_component(bee, Flies)
    if flies and is_stopped(scene, flies, place):
        tick.actors.remove(bee)
