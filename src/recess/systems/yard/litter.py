"""Trash on the ground."""

from bisect import bisect_right

import esper

from recess.components.common.layers import TRASH
from recess.components.pockets import Item
from recess.components.yard.favours import Topic
from recess.components.yard.trash import UNKNOWN, Bonus, Carried, Concealed, Pool, Worth
from recess.engine.entities import kind_of, position_of
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.yard.favouring import favour


def drop(scene: Scene, kind: str, place: int, factor: int = 1) -> int:
    """Put an item on the ground. It is worth more if it belongs to the subject of the day."""
    trash = scene.spawn(TRASH, kind, place, scene.blueprints(TRASH, kind))
    scene.attach(trash, Worth(value_of(trash) * factor * favour(scene, trash)))
    return trash


def put_down(scene: Scene, item: Item, place: int) -> None:
    """It keeps the value with which it was found."""
    scene.attach(drop(scene, item.kind, place), Worth(item.value))


def uncovered(scene: Scene, trash: int) -> int:
    """An item is itself. A heap is replaced by one that is drawn from the level's pool now."""
    if kind_of(trash) != UNKNOWN:
        return trash
    place = position_of(trash).place
    scene.despawn(trash)
    return drop(scene, drawn_from(scene.resources[Pool], scene.rng), place)


def drawn_from(pool: Pool, rng: Rng) -> str:
    roll = rng.below(pool.running_frequencies[-1])
    return pool.kinds[bisect_right(pool.running_frequencies, roll)]


def as_item(trash: int) -> Item:
    """What it would be in a pocket."""
    topic = esper.try_component(trash, Topic)
    return Item(
        kind_of(trash),
        value_of(trash),
        perk=esper.try_component(trash, Carried),
        subject=topic.subject if topic else None,
        bonus=esper.try_component(trash, Bonus),
        concealed=esper.has_component(trash, Concealed),
    )


def value_of(trash: int) -> int:
    return esper.component_for_entity(trash, Worth).value
