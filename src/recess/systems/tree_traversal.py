import esper

from recess.components.common.layers import LURKER
from recess.components.mountain.hunt import Deadly, Prize, Trail
from recess.engine.scene import Scene
from recess.engine.system import Cue, System


class TreeTraversal(System):
    """Entering a room takes it off the frontier and adds its children, in order.

    Always taking the newest room of the frontier is a depth-first search, and the oldest a breadth-first one.
    """

    def process(self, scene: Scene, cue: Cue) -> None:
        for (hunter,), room in cue.steps:
            trail = esper.component_for_entity(hunter, Trail)
            trail.visited.append(room)
            trail.frontier.pop(room, None)
            trail.frontier.update((child, name) for name, child in scene.board.exits[room].items())
            if holds(scene, room, Prize):
                scene.clock.outcome = "won"
            elif holds(scene, room, Deadly):
                scene.clock.outcome = "lost"


def holds(scene: Scene, room: int, component: type) -> bool:
    return any(esper.has_component(lurker, component) for lurker in scene.at(LURKER, room))


def senses(scene: Scene, room: int, component: type) -> bool:
    """Whether a child of this room holds such a thing."""
    return any(holds(scene, child, component) for child in scene.board.exits[room].values())
