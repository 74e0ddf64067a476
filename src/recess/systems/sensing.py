"""The two clues of a pyramid."""

from collections.abc import Sequence

import esper

from recess.components.hunt import LURKER, Caves, Deadly, Prize, Senses
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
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


def way_to(parents: Sequence[int | None], room: int) -> list[int]:
    """From the root, with both ends."""
    way = [room]
    while (parent := parents[way[-1]]) is not None:
        way.append(parent)
    return way[::-1]


def tunnels_between(parents: Sequence[int | None], one: int, other: int) -> int:
    return len(set(way_to(parents, one)) ^ set(way_to(parents, other)))
