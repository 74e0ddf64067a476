"""The two clues of a pyramid."""

import esper

from recess.components.common.layers import LURKER
from recess.components.mountain.hunt import Caves, Deadly, Prize, Senses
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.engine.tree import tunnels_between
from recess.systems.presence import position_of
from recess.systems.tree_traversal import holds


class Sensing(System):
    """Stench is the Wumpuses in the rooms that touch this one, through rock too. Echo is the tunnels to the scales."""

    component = Senses

    def process(self, scene: Scene, cue: Cue) -> None:
        if scene.clock.outcome:
            return
        caves, ((scales, _),) = scene[Caves], scene.holders(LURKER, Prize)
        for (hunter,), room in cue.steps:
            senses = esper.component_for_entity(hunter, Senses)
            senses.stench[room] = sum(holds(scene, other, Deadly) for other in caves.touches[room])
            senses.echo[room] = tunnels_between(caves.parents, room, position_of(scales).place)
