from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.colony.resources import Graveyard, Tally
from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.engine.entities import kind_of, position_of
from recess.engine.events import Revived
from recess.engine.scene import Scene
from recess.systems.colony.deployment import objection, stand
from recess.systems.colony.terrain import would_drown


def revive(scene: Scene, insect: int) -> bool:
    """Back in its place with no armor, unless it could not be there now."""
    position = position_of(insect)
    components: Sequence[Component] = esper.components_for_entity(insect)
    if scene.is_on_board(insect) or would_drown(scene, components, position.place):
        return False
    if position.layer == ANT:
        if objection(scene, kind_of(insect), components, position.place):
            return False
        scene.resources[Tally].losses -= 1
    graveyard = scene.resources[Graveyard]
    graveyard.of(position.layer)[kind_of(insect)] -= 1
    graveyard.latest.pop(position.layer, None)
    esper.component_for_entity(insect, Armor).points = 0
    stand(scene, insect, position.place)
    scene.events.append(Revived(scene.ids[insect]))
    return True
