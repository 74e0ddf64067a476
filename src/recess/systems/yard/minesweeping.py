import esper

from recess.components.common.layers import MINE
from recess.components.yard.mine import Mine, Survey
from recess.components.yard.pupil import Pace
from recess.engine.board import around
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.yard.perks import speed_of
from recess.systems.yard.pocketing import lose_best


class Minesweeping(System):
    """Standing near no-man's-land gives a clue. Stepping on a mine springs it, and it sets itself again."""

    component = Pace

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps if Survey in scene else ():
            survey, near = scene[Survey], around(place, scene.board.width)
            if any(each in survey.suspect for each in near):
                survey.clues[place] = sum(len(scene.at(MINE, each)) for each in near)
            if scene.ids[classmate] in cue.moved and (mines := scene.at(MINE, place)):
                survey.sprung += [place] * (place not in survey.sprung)
                _blast(scene, classmate, esper.component_for_entity(mines[0], Mine))


def _blast(scene: Scene, classmate: int, mine: Mine) -> None:
    scene.events.append(Affected(scene.ids[classmate], "dazed"))
    for _ in range(mine.loses):
        lose_best(scene, classmate, "mine")
    esper.component_for_entity(classmate, Pace).energy -= mine.daze * speed_of(classmate)
