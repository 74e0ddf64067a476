import esper

from recess.components.colony.splits import Splits
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import OnDeath
from recess.systems.colony.pacing import use
from recess.systems.colony.spawning import spawn_near


class Splitting(OnDeath):
    component = Splits

    def react(self, scene: Scene, fallen: int) -> None:
        splits = esper.try_component(fallen, Splits)
        position = position_of(fallen)
        # A status can name a kind of the other side.
        if splits is None or not scene.blueprints.has(position.layer, splits.into) or not use(scene, fallen, splits):
            return
        for _ in range(splits.count):
            scene.count_work(scene.board.width, fallen, splits.name)
            if spawn_near(scene, position.layer, splits.into, position.place, fallen) is None:
                break
