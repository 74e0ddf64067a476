"""The bees that get to the queen."""

from recess.components.colony.resources import Hearts, Throne
from recess.components.common.layers import BEE
from recess.engine.entities import position_of
from recess.engine.events import Breached
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hearts import change_hearts
from recess.systems.colony.hit.deaths import dismiss


class Breaching(System):
    """A bee that enters the chamber, or the true queen's place, has won.

    In a level with hearts, one that enters the chamber only takes a heart, and leaves.
    """

    def process(self, scene: Scene, tick: Tick) -> None:
        goals = scene.board.dead_ends
        throne = scene.resources[Throne]
        if throne.place is not None:
            goals = goals.union([throne.place])
        for bee in tick.arrivals(goals):
            if scene.resources.get(Hearts) and position_of(bee).place != throne.place:
                _take_a_heart(scene, bee)
            else:
                _breach(scene, bee)


def check_the_throne(scene: Scene) -> None:
    """A bee that is in the queen's place at the end of a turn has won too, however it came to be there."""
    throne = scene.resources[Throne]
    if throne.place is not None:
        for bee in scene.at(BEE, throne.place):
            _breach(scene, bee)


def _breach(scene: Scene, bee: int) -> None:
    throne = scene.resources[Throne]
    if not throne.breached:
        throne.breached = True
        scene.events.append(Breached(scene.ids[bee]))


def _take_a_heart(scene: Scene, bee: int) -> None:
    scene.events.append(Breached(scene.ids[bee]))
    change_hearts(scene, bee, -1)
    dismiss(scene, bee)
