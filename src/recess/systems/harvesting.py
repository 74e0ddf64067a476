from recess.components.colony import Larder
from recess.components.harvests import Harvests
from recess.engine.events import Harvested
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.presence import id_of


class Harvesting(Ability[Harvests]):
    component = Harvests

    def act(self, scene: Scene, cue: Cue, ant: int, harvests: Harvests) -> None:
        scene[Larder].food += harvests.food
        scene.events.append(Harvested(id_of(ant), harvests.food))
