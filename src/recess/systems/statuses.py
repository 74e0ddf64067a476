"""Timed statuses, and through them who gets to act in a turn."""

from collections.abc import Iterator, Mapping

import esper

from recess.components.colony import OUTWARD
from recess.components.flies import Flies
from recess.components.hurries import Hurries
from recess.components.statuses import Statuses
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import Cue
from recess.systems.presence import id_of, position_of
from recess.systems.targeting import is_immune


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
            scene.events.append(Affected(id_of(entity), status))


def spend(entity: int, status: str) -> bool:
    """Count a status down, and say whether it was in force."""
    statuses = esper.try_component(entity, Statuses)
    if statuses is None or not statuses.left.get(status):
        return False
    statuses.left[status] -= 1
    return True


def cues(scene: Scene, layer: str) -> Iterator[Cue]:
    """A side's turn: one cue for everybody, then one for each extra action of those who hurry."""
    dawdling = set()
    for entity, statuses in scene.holders(layer, Statuses):
        statuses.dawdled = spend(entity, "slow") and not statuses.dawdled
        if statuses.dawdled:
            dawdling.add(entity)
    acting, taken = set(scene.everyone(layer)), 0
    while acting:
        yield _hindered(scene, Cue(layer, acting - dawdling))
        taken += 1
        acting = {entity for entity, hurries in scene.holders(layer, Hurries) if hurries.actions > taken}


def _hindered(scene: Scene, cue: Cue) -> Cue:
    for entity, _ in scene.holders(cue.layer, Statuses):
        if entity not in cue.acting:
            continue
        if spend(entity, "stun"):
            cue.acting.remove(entity)
        elif spend(entity, "fright"):
            cue.acting.remove(entity)
            behind = scene.board.exits[position_of(entity).place].get(OUTWARD)
            if behind is not None and esper.has_component(entity, Flies):
                cue.steps.append((entity, behind))
    return cue
