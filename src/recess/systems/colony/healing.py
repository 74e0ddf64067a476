import esper

from recess.components.armor import Armor
from recess.components.colony.heals import Heals
from recess.engine.events import Healed
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.targeting import pick


class Healing(System):
    """Only the wounded count as targets."""

    component = Heals

    def process(self, scene: Scene, tick: Tick) -> None:
        for healer, heals in tick.query(Heals):
            crowds = scene.crowds_in_reach(healer, heals)
            wounded = {place: [insect for insect in crowd if _wounds(insect)] for place, crowd in crowds.items()}
            for patient in pick(scene, healer, heals, wounded):
                restored = min(heals.armor, _wounds(patient))
                esper.component_for_entity(patient, Armor).points += restored
                scene.events.append(Healed(scene.ids[patient], restored))


def _wounds(insect: int) -> int:
    armor = esper.component_for_entity(insect, Armor)
    return armor.full - armor.points
