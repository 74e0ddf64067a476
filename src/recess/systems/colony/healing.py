from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.colony.heals import Heals
from recess.engine.events import Healed
from recess.engine.scene import Scene
from recess.systems.colony.targeting import AimedAbility, Sights, targets


class Healing(AimedAbility[Heals]):
    component = Heals

    def act(self, scene: Scene, sights: Sights[Heals]) -> None:
        for patient in targets(scene, sights, _wounded):
            restored = min(sights.aim.armor, _wounds(patient))
            esper.component_for_entity(patient, Armor).points += restored
            scene.events.append(Healed(scene.ids[patient], restored))


def _wounds(entity: int) -> int:
    armor = esper.component_for_entity(entity, Armor)
    return armor.full - armor.points


def _wounded(occupants: Sequence[int]) -> list[int]:
    return [entity for entity in occupants if _wounds(entity)]
