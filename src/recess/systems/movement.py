from recess.engine.events import Moved
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick


class Movement(System):
    """The one way to get from place to place, for bees, classmates, teachers and the hunter.

    A step is asked for by the player, or by an earlier system such as `Flying`. Here each is taken, in that order, and
    whoever takes it stands last in the new place. Later systems, such as `TrashPickup`, see where it has led.
    """

    def process(self, scene: Scene, tick: Tick) -> None:
        tick.moved = scene.move(tick.layer, tick.steps)
        if tick.moved:
            scene.events.append(Moved([scene.ids[walker] for walker in tick.moved]))
