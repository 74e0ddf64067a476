from recess.components.colony.throws_leaves import ThrowsLeaves
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.path import attack


class LeafThrowing(System):
    """Each thrower with somebody in reach throws one leaf, usually at a random enemy in the nearest place."""

    component = ThrowsLeaves

    def process(self, scene: Scene, tick: Tick) -> None:
        for thrower, leaves in tick.query(ThrowsLeaves, with_target=True):
            attack(scene, thrower, leaves)
