"""Timed statuses, and through them who gets to act in a turn."""

from collections.abc import Mapping

import esper

from recess.components.colony.hurries import Hurries
from recess.components.colony.resources import Throne
from recess.components.common.statuses import Statuses
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import Cue
from recess.systems.colony.targeting import is_immune
from recess.systems.presence import position_of


def afflict(scene: Scene, entity: int, durations: Mapping[str, int]) -> None:
    """Statuses never add up: the longer of the old and the new one stands. Fright works once in a life."""
    for status, duration in durations.items():
        if not duration or is_immune(entity, status):
            continue
        if not esper.has_component(entity, Statuses):
            scene.attach(entity, position_of(entity).layer, Statuses())
        left = esper.component_for_entity(entity, Statuses).left
        if status != "fright" or status not in left:
            left[status] = max(duration, left.get(status, 0))
            scene.events.append(Affected(scene.ids[entity], status))


def spend(entity: int, status: str) -> bool:
    """Count a status down, and say whether it was in force."""
    statuses = esper.try_component(entity, Statuses)
    if statuses is None or not statuses.left.get(status):
        return False
    statuses.left[status] -= 1
    return True


def take_turn(scene: Scene, side: str) -> None:
    """Run the systems once for everybody, then once for each extra action of those who hurry."""
    layer = scene.layers[side]
    acting, taken = layer.members.copy(), 0
    if Statuses not in layer.component_types and Hurries not in layer.component_types:
        scene.run(Cue(side, acting, []))
        return
    dawdling = _dawdling(scene, side)
    while acting:
        cue = Cue(side, acting, [])
        acting.difference_update(dawdling)
        _hinder(scene, cue)
        scene.run(cue)
        if scene[Throne].breached:
            return
        taken += 1
        acting = {entity for entity, hurries in scene.holders(side, Hurries) if hurries.actions > taken}


def _dawdling(scene: Scene, side: str) -> list[int]:
    for entity, statuses in scene.holders(side, Statuses):
        statuses.dawdled = spend(entity, "slow") and not statuses.dawdled
    return [entity for entity, statuses in scene.holders(side, Statuses) if statuses.dawdled]


def _hinder(scene: Scene, cue: Cue) -> None:
    for entity, _ in scene.holders(cue.layer, Statuses):
        if entity not in cue.acting:
            continue
        if spend(entity, "stun"):
            cue.acting.remove(entity)
        elif spend(entity, "fright"):
            cue.acting.remove(entity)
            cue.fleeing += (entity,)
