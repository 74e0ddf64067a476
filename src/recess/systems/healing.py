from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.heals import Heals
from recess.engine.events import Healed
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.presence import id_of
from recess.systems.targeting import targets


class Healing(Ability[Heals]):
    component = Heals

    def act(self, scene: Scene, cue: Cue, healer: int, heals: Heals) -> None:
        for patient in targets(scene, healer, heals, _wounded):
            restored = min(heals.armor, _wounds(patient))
            esper.component_for_entity(patient, Armor).points += restored
            scene.events.append(Healed(id_of(patient), restored))


def _wounds(entity: int) -> int:
    armor = esper.component_for_entity(entity, Armor)
    return armor.full - armor.points


def _wounded(occupants: Sequence[int]) -> list[int]:
    return [entity for entity in occupants if _wounds(entity)]
