import esper

from recess.components.colony.eats import Eats
from recess.components.colony.effects import DIGEST
from recess.components.colony.royal import Crowned
from recess.engine.events import Attacked
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.afflictions import afflict
from recess.systems.colony.armor import armor_left
from recess.systems.colony.hit.deaths import perish
from recess.systems.colony.hit.path import react_to_attack
from recess.systems.colony.hit.victims import choose_victims
from recess.systems.colony.moments import announce
from recess.systems.colony.pacing import is_ready, use
from recess.systems.common.statuses import count_down


class Eating(System):
    """A bite is aimed as a hit is, but does no damage: it swallows. The true queen cannot be eaten."""

    component = Eats

    def process(self, scene: Scene, tick: Tick) -> None:
        for eater, eats in tick.query(Eats):
            if not count_down(eater, DIGEST) and is_ready(scene, eater, eats):
                meal = [prey for prey in choose_victims(scene, eater, eats) if not esper.has_component(prey, Crowned)]
                if meal and use(scene, eater, eats):
                    with scene.chain:
                        _swallow(scene, eater, eats, meal)


def _swallow(scene: Scene, eater: int, eats: Eats, meal: list[int]) -> None:
    scene.events.append(Attacked(scene.ids[eater], eats.means, [scene.ids[prey] for prey in meal]))
    size = sum(map(armor_left, meal))
    announce(scene, "attacks", eater, meal, size, by=eats.all_tags)
    announce(scene, "kills", eater, meal, size, by=eats.all_tags)
    for prey in meal:
        perish(scene, prey, eats.means, [eater], eats.all_tags)
    if eats.digest:
        afflict(scene, eater, DIGEST, eats.digest)
    react_to_attack(scene, eater)
