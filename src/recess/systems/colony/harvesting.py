from recess.components.colony.harvests import Harvests
from recess.components.colony.resources import Larder
from recess.engine.events import Harvested
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.pacing import use


class Harvesting(System):
    component = Harvests

    def process(self, scene: Scene, tick: Tick) -> None:
        larder = scene.resources[Larder]
        for ant, harvests in tick.query(Harvests):
            if use(scene, ant, harvests):
                larder.food += harvests.food
                scene.events.append(Harvested(scene.ids[ant], harvests.food))
