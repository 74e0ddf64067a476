from recess.components.mountain.hunt import Deadly, Prize, Trail
from recess.components.position import Position
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.mountain.lurkers import holds


class TreeTraversal(System):
    """Entering a room takes it off the frontier and adds its children, in order. The scales or a Wumpus end the hunt.

    Always taking the newest room of the frontier is a depth-first search, and the oldest a breadth-first one.
    """

    component = Trail

    def process(self, scene: Scene, tick: Tick) -> None:
        for _, trail, position in tick.query(Trail, Position):
            room = position.place
            trail.visited.append(room)
            open_tunnels(scene, trail, room)
            if holds(scene, room, Prize):
                scene.clock.outcome = "won"
            elif holds(scene, room, Deadly):
                scene.clock.outcome = "lost"


def open_tunnels(scene: Scene, trail: Trail, room: int) -> None:
    trail.frontier.pop(room, None)
    for name, child in scene.board.exits[room].items():
        trail.frontier[child] = name
