"""What waits in the rooms."""

import esper

from recess.components.common.layers import LURKER
from recess.engine.scene import Scene


def holds(scene: Scene, room: int, component: type) -> bool:
    return any(esper.has_component(lurker, component) for lurker in scene.at(LURKER, room))


def is_just_below(scene: Scene, room: int, component: type) -> bool:
    """Whether a child of this room holds such a thing."""
    return any(holds(scene, child, component) for child in scene.board.exits[room].values())
