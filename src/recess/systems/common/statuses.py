"""Whatever wears off: an insect's stun, or a teacher's paperwork."""

import esper

from recess.components.common.statuses import Statuses
from recess.engine.events import Affected
from recess.engine.scene import Scene


def give_status(scene: Scene, entity: int, status: str, duration: int) -> None:
    """Statuses never add up: the longer of the old and the new one stands."""
    if not duration:
        return
    if not esper.has_component(entity, Statuses):
        scene.attach(entity, Statuses())
    left = esper.component_for_entity(entity, Statuses).left
    left[status] = max(duration, left.get(status, 0))
    scene.events.append(Affected(scene.ids[entity], status))


def has_status(entity: int, status: str) -> bool:
    statuses = esper.try_component(entity, Statuses)
    return statuses is not None and statuses.left.get(status, 0) > 0


def statuses_of(entity: int) -> list[str]:
    statuses = esper.try_component(entity, Statuses)
    return sorted(statuses.in_force()) if statuses else []


def has_ever_had(entity: int, status: str) -> bool:
    statuses = esper.try_component(entity, Statuses)
    return statuses is not None and status in statuses.left


def count_down(entity: int, status: str) -> bool:
    """Says whether it was in force."""
    if not has_status(entity, status):
        return False
    esper.component_for_entity(entity, Statuses).left[status] -= 1
    return True
