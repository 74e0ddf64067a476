import esper

from recess.components.blocks_path import BlocksPath
from recess.components.colony.flies import Flies
from recess.components.colony.resources import INWARD, OUTWARD
from recess.components.common.layers import ANT
from recess.components.position import Position
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.deaths import dismiss
from recess.systems.colony.pacing import use
from recess.systems.colony.tags import tags_of


class Flying(System):
    """Every bee whose way is clear asks for a step toward the queen."""

    component = Flies
    also_carries_out = (BlocksPath,)

    def process(self, scene: Scene, tick: Tick) -> None:
        blocked = scene.places_with(ANT, BlocksPath)
        exits = scene.board.exits
        for bee, flies, position in tick.query(Flies, Position):
            if position.place in blocked and is_stopped(scene, flies, position.place):
                continue
            if flies.is_paced and not use(scene, bee, flies):
                continue
            if not flies.backward:
                tick.steps[bee] = exits[position.place][INWARD]
            elif OUTWARD in exits[position.place]:
                tick.steps[bee] = exits[position.place][OUTWARD]
            else:
                dismiss(scene, bee)


def is_stopped(scene: Scene, flies: Flies, place: int) -> bool:
    """By the blockers of a place that has some."""
    if flies.backward:
        return False
    if not flies.past_blockers:
        return True
    return any(not tags_of(ant).isdisjoint(flies.except_) for ant in blockers_at(scene, place))


def blockers_at(scene: Scene, place: int) -> list[int]:
    return [ant for ant in scene.at(ANT, place) if esper.has_component(ant, BlocksPath)]
