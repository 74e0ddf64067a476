from recess.components.colony import Larder
from recess.components.harvests import Harvests
from recess.engine.events import Harvested
from recess.engine.scene import Scene
from recess.engine.system import Cue, System


class Harvesting(System):
    component = Harvests

    def process(self, scene: Scene, cue: Cue) -> None:
        larder, ids = scene[Larder], scene.ids
        for ant, harvests in scene.holders(cue.layer, Harvests):
            if ant in cue.acting:
                larder.food += harvests.food
                scene.events.append(Harvested(ids[ant], harvests.food))
