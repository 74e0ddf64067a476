import esper

from recess.components.colony.eats import Eats
from recess.components.colony.royal import Crowned
from recess.engine.events import Attacked
from recess.engine.scene import Scene
from recess.engine.system import Ability
from recess.systems.colony.damage import vanish
from recess.systems.colony.inspiration import inspire
from recess.systems.colony.statuses import afflict, spend
from recess.systems.colony.targeting import Sights, victims


class Eating(Ability[Eats]):
    component = Eats

    def act(self, scene: Scene, eater: int, eats: Eats) -> None:
        if spend(eater, "digest"):
            return
        meal = [
            prey
            for prey in victims(scene, Sights(scene, eater, eats), "eating")
            if not esper.has_component(prey, Crowned)
        ]
        if not meal:
            return
        scene.events.append(Attacked(scene.ids[eater], "eating", [scene.ids[prey] for prey in meal]))
        for prey in meal:
            vanish(scene, prey, "eating")
        afflict(scene, eater, {"digest": eats.digest})
        inspire(scene, eater)
