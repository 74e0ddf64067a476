import esper

from recess.components.common.layers import MINE
from recess.components.position import Position
from recess.components.yard.mine import Mine, Minefield
from recess.components.yard.pupil import Pace
from recess.engine.board import around
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.perks import speed_of
from recess.systems.yard.pocketing import lose_best

DAZED = "dazed"


class Minesweeping(System):
    """Standing near no-man's-land gives a clue. Stepping on a mine springs it, and it sets itself again."""

    def process(self, scene: Scene, tick: Tick) -> None:
        minefield = scene.resources.get(Minefield)
        if minefield is None:
            return
        for classmate, _, position in tick.query(Pace, Position):
            place = position.place
            neighbours = around(place, scene.board.width)
            if any(near in minefield.suspect for near in neighbours):
                minefield.clues[place] = sum(len(scene.at(MINE, near)) for near in neighbours)
            if classmate in tick.moved:
                for mine in scene.at(MINE, place):
                    _blast(scene, classmate, esper.component_for_entity(mine, Mine))
                    if place not in minefield.sprung:
                        minefield.sprung.append(place)


def _blast(scene: Scene, classmate: int, mine: Mine) -> None:
    scene.events.append(Affected(scene.ids[classmate], DAZED))
    for _ in range(mine.loses):
        lose_best(scene, classmate, "mine")
    esper.component_for_entity(classmate, Pace).energy -= mine.daze * speed_of(classmate)
