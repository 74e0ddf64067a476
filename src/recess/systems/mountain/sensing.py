from recess.components.common.layers import LURKER
from recess.components.mountain.expedition import Carcass
from recess.components.mountain.hunt import Caves, Clues, Deadly, Prize
from recess.components.position import Position
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.engine.tree import tunnels_between
from recess.systems.mountain.lurkers import holds


class Sensing(System):
    """A pyramid's two clues.

    Stench is the Wumpuses in the rooms that touch this one, through rock too. Echo is the tunnels to the scales.
    """

    component = Clues

    def process(self, scene: Scene, tick: Tick) -> None:
        if scene.clock.outcome:
            return
        for _, clues, position in tick.query(Clues, Position):
            read_clues(scene, clues, position.place)


def read_clues(scene: Scene, clues: Clues, room: int) -> None:
    caves = scene.resources[Caves]
    clues.stench[room] = sum(_smells(scene, other) for other in caves.touches[room])
    for _, _, scales in scene.query(LURKER, Prize, Position):
        clues.echo[room] = tunnels_between(caves.parents, room, scales.place)


def _smells(scene: Scene, room: int) -> bool:
    return holds(scene, room, Deadly) or holds(scene, room, Carcass)
