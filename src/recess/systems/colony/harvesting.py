from recess.components.colony.harvests import Harvests
from recess.components.colony.resources import Larder
from recess.engine.events import Harvested
from recess.engine.scene import Scene
from recess.engine.system import Cue, System


class Harvesting(System):
    component = Harvests

    def process(self, scene: Scene, cue: Cue) -> None:
        notes = scene.layers[cue.layer].notes[Harvests]
        if "crops" not in notes:
            notes["crops"] = [
                (ant, Harvested(scene.ids[ant], own.food)) for ant, own in scene.holders(cue.layer, Harvests)
            ]
        larder, acting, events = scene[Larder], cue.acting, scene.events
        for ant, harvested in notes["crops"]:
            if ant in acting:
                larder.food += harvested.food
                events.append(harvested)
