from recess.components.colony.hurries import Hurries
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick


class Hurrying(System):
    """Those who will have actions left after this one go through all the systems again."""

    components = (Hurries,)

    def process(self, scene: Scene, tick: Tick) -> None:
        for insect, hurries in tick.query(Hurries):
            if hurries.actions > tick.number + 1:
                tick.again.add(insect)
