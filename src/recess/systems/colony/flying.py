from recess.components.blocks_path import BlocksPath
from recess.components.colony.flies import Flies
from recess.components.colony.resources import INWARD
from recess.components.common.layers import ANT
from recess.components.position import Position
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick


class Flying(System):
    """Every bee whose way is clear asks for a step toward the queen."""

    component = Flies
    also_carries_out = (BlocksPath,)

    def process(self, scene: Scene, tick: Tick) -> None:
        blocked = scene.places_with(ANT, BlocksPath)
        exits = scene.board.exits
        for bee, flies, position in tick.query(Flies, Position):
            if position.place not in blocked or flies.past_blockers:
                tick.steps[bee] = exits[position.place][INWARD]
