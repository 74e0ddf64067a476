"""What an expedition's rooms cost."""

from recess.components.mountain.expedition import Lantern
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick


class BurningOil(System):
    """Each room that is entered burns one oil. The root, where the hunter starts, burns none."""

    component = Lantern

    def process(self, scene: Scene, tick: Tick) -> None:
        for hunter, lantern in tick.query(Lantern):
            if hunter in tick.moved:
                lantern.oil -= 1


class RunningDry(System):
    """With no oil left the hunt is lost, unless this room has ended it already."""

    component = Lantern

    def process(self, scene: Scene, tick: Tick) -> None:
        for _, lantern in tick.query(Lantern):
            if lantern.oil == 0 and not scene.clock.outcome:
                scene.clock.outcome = "lost"
