import esper

from recess.components.common.layers import FIND, LURKER
from recess.components.mountain.expedition import Lantern
from recess.components.mountain.hunt import Clues, Trail
from recess.engine.events import Lit
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.mountain.sensing import read_clues
from recess.systems.tree_traversal import open_tunnels


class Lighting(System):
    """Below a room with no stench, the empty rooms show their clues for free, and so on downward.

    They are plainly safe, so entering them would be no decision.
    """

    component = Lantern

    def process(self, scene: Scene, tick: Tick) -> None:
        if scene.clock.outcome:
            return
        for hunter, lantern, trail in tick.query(Lantern, Trail):
            clues = esper.component_for_entity(hunter, Clues)
            lit = _plain_rooms_below(scene, clues, trail.visited[-1])
            for room in lit:  # The list is its own queue.
                open_tunnels(scene, trail, room)
                read_clues(scene, clues, room)
                lit.extend(_plain_rooms_below(scene, clues, room))
            if lit:
                lantern.lit += lit
                scene.events.append(Lit(lit))


def _plain_rooms_below(scene: Scene, clues: Clues, room: int) -> list[int]:
    if clues.stench[room]:
        return []
    below = scene.board.exits[room].values()
    return [child for child in below if not scene.at(FIND, child) and not scene.at(LURKER, child)]
