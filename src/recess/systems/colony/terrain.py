"""What ground a place has, and who can be on it."""

from collections.abc import Sequence, Set

import esper

from recess.components.colony.deploys import Deploys
from recess.components.colony.terrain import DRY_GROUND, WET_GROUND, Terrain
from recess.components.common.component import Component
from recess.components.common.layers import ANT, GROUND
from recess.components.watersafe import Watersafe
from recess.engine.entities import kind_of
from recess.engine.scene import Scene
from recess.systems.colony.tags import tags_among


def ground_at(scene: Scene, place: int) -> str:
    for ground in scene.at(GROUND, place):
        return kind_of(ground)
    return WET_GROUND if place in scene.board.water else DRY_GROUND


def wet_places(scene: Scene) -> Set[int]:
    covered = scene.occupied(GROUND)
    if not covered:
        return scene.board.water
    return (scene.board.water - covered) | {place for place in covered if is_wet(scene, place)}


def is_wet(scene: Scene, place: int) -> bool:
    for ground in scene.at(GROUND, place):
        return esper.component_for_entity(ground, Terrain).wet
    return place in scene.board.water


def would_drown(scene: Scene, insect: Sequence[Component], place: int) -> bool:
    if not is_wet(scene, place) or Watersafe in map(type, insect):
        return False
    return ground_at(scene, place) not in needed_ground(insect)


def bars(scene: Scene, kind: str, ant: Sequence[Component], place: int) -> bool:
    """Whether the ground keeps this ant off."""
    for ground in scene.at(GROUND, place):
        return esper.component_for_entity(ground, Terrain).bars(tags_among(ANT, kind, ant))
    return False


def needed_ground(ant: Sequence[Component]) -> Sequence[str]:
    for component in ant:
        if type(component) is Deploys:
            return component.on
    return ()


def lay(scene: Scene, kind: str, place: int) -> int:
    for ground in scene.at(GROUND, place):
        scene.lift(ground)
        scene.delete_later(ground)
    return scene.spawn(GROUND, kind, place, scene.blueprints(GROUND, kind))
