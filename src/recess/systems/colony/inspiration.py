from collections.abc import Sequence

import esper

from recess.components.colony.aim import Attack
from recess.components.colony.eats import Eats
from recess.components.colony.inspires import Inspired, Inspires
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import Ability
from recess.systems.colony.targeting import Sights, targets
from recess.systems.presence import position_of


class Inspiration(Ability[Inspires]):
    """Fighters inspire by example, as they attack. This pass is for those who can only cheer."""

    component = Inspires

    def act(self, scene: Scene, leader: int, inspires: Inspires) -> None:
        components: Sequence[object] = esper.components_for_entity(leader)
        if not any(isinstance(component, Attack | Eats) for component in components):
            inspire(scene, leader)


def inspire(scene: Scene, leader: int) -> None:
    inspires = esper.try_component(leader, Inspires)
    if inspires is None:
        return

    def uninspired(occupants: Sequence[int]) -> list[int]:
        if position_of(occupants[0]).place == position_of(leader).place:
            return []
        return [entity for entity in occupants if not esper.has_component(entity, Inspired)]

    for follower in targets(scene, Sights(scene, leader, inspires), uninspired):
        scene.attach(follower, position_of(follower).layer, Inspired(inspires.factor))
        scene.events.append(Affected(scene.ids[follower], "inspired"))
