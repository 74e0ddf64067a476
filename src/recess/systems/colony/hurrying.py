from recess.components.colony.hurries import Hurries
from recess.components.colony.resources import Throne
from recess.engine.scene import AfterTick, Scene
from recess.engine.tick import Tick
from recess.systems.colony.pacing import use


class Hurrying(AfterTick):
    """Those who have actions left go through all the systems again, unless the game is already lost."""

    component = Hurries

    def finish(self, scene: Scene, tick: Tick) -> None:
        if scene.resources[Throne].breached:
            return
        for insect, hurries in scene.query(tick.layer, Hurries):
            if hurries.actions > tick.number + 1 and _is_in_a_hurry(scene, tick, insect, hurries):
                tick.again.add(insect)


def _is_in_a_hurry(scene: Scene, tick: Tick, insect: int, hurries: Hurries) -> bool:
    """Its pacing is asked once, and holds for the whole turn."""
    if tick.number == 0:
        return use(scene, insect, hurries)
    return insect in tick.repeating or not hurries.is_paced
