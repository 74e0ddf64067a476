import esper

from recess.components.colony.eats import Eats
from recess.components.colony.royal import Crowned
from recess.engine.events import Attacked
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.deaths import vanish
from recess.systems.colony.hit.path import choose_victims, react_to_attack
from recess.systems.common.statuses import count_down, give_status


class Eating(System):
    """A bite is aimed as a hit is, but does no damage: it swallows. The true queen cannot be eaten."""

    component = Eats

    def process(self, scene: Scene, tick: Tick) -> None:
        for eater, eats in tick.query(Eats):
            if not count_down(eater, "digest"):
                _bite(scene, eater, eats)


def _bite(scene: Scene, eater: int, eats: Eats) -> None:
    meal = [prey for prey in choose_victims(scene, eater, eats) if not esper.has_component(prey, Crowned)]
    if not meal:
        return
    scene.events.append(Attacked(scene.ids[eater], eats.means, [scene.ids[prey] for prey in meal]))
    for prey in meal:
        vanish(scene, prey, eats.means)
    give_status(scene, eater, "digest", eats.digest)
    react_to_attack(scene, eater)
