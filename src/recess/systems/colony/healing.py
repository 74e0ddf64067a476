import esper

from recess.components.armor import Armor
from recess.components.colony.heals import Heals
from recess.components.colony.immune import HEALING
from recess.engine.events import Healed
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.armor import wounds_of
from recess.systems.colony.hit.targeting import candidates, pick
from recess.systems.colony.immunity import is_immune
from recess.systems.colony.moments import announce
from recess.systems.colony.pacing import is_ready, use


class Healing(System):
    """Only the wounded count as targets."""

    component = Heals

    def process(self, scene: Scene, tick: Tick) -> None:
        for healer, heals in tick.query(Heals):
            if is_ready(scene, healer, heals):
                patients = _patients(scene, healer, heals)
                if patients and use(scene, healer, heals):
                    with scene.chain:
                        for patient in patients:
                            heal(scene, patient, heals.armor)


def heal(scene: Scene, patient: int, most: int) -> None:
    if restored := min(most, _can_take(patient)):
        esper.component_for_entity(patient, Armor).points += restored
        scene.events.append(Healed(scene.ids[patient], restored))
        announce(scene, "healed", patient, damage=restored)


def _patients(scene: Scene, healer: int, heals: Heals) -> list[int]:
    crowds = candidates(scene, healer, heals)
    wounded = {place: [insect for insect in crowd if _can_take(insect)] for place, crowd in crowds.items()}
    return pick(scene, healer, heals, wounded)


def _can_take(insect: int) -> int:
    return 0 if is_immune(insect, HEALING) else wounds_of(insect)
