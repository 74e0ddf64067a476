"""New insects that come from others."""

from collections.abc import Sequence

from recess.components.colony.effects import FALLEN, SAME
from recess.components.colony.resources import MOST_BEES, Graveyard, Hive
from recess.components.common.layers import BEE
from recess.engine.entities import kind_of, position_of
from recess.engine.scene import Scene
from recess.systems.colony.armor import with_armor
from recess.systems.colony.deployment import bring_in, objection
from recess.systems.colony.sides import is_an_insect, other_side, side_of


def spawn_near(scene: Scene, side: str, kind: str, centre: int, parent: int, armor: int | None = None) -> int | None:
    """A bee in that very place, up to the limit on bees. An ant in the nearest one of the tunnel with room."""
    components = with_armor(scene.blueprints(side, kind), armor)
    if side == BEE:
        return bring_in(scene, side, kind, centre, components, parent) if _has_room_for_a_bee(scene) else None
    for place in _tunnel_around(scene, centre):
        if not objection(scene, kind, components, place):
            return bring_in(scene, side, kind, place, components, parent)
    return None


def draw_kind(scene: Scene, kinds: Sequence[str], owner: int, model: int | None) -> tuple[str, str] | None:
    """The side and the id of one of them: the owner's own side, unless only the other has such an id.

    "same" is the kind of the `model`, and "fallen" that of the side's latest dead. There may be neither.
    """
    kind = kinds[0] if len(kinds) == 1 else scene.rng.pick(kinds)
    own = side_of(owner)
    if kind == SAME:
        if model is None or not is_an_insect(model):
            return None
        return position_of(model).layer, kind_of(model)
    if kind == FALLEN:
        latest = scene.resources[Graveyard].latest.pop(own, None)
        return (own, latest) if latest else None
    return (own if scene.blueprints.has(own, kind) else other_side(own)), kind


def _has_room_for_a_bee(scene: Scene) -> bool:
    hive = scene.resources[Hive]
    coming = sum(squad.size for squad in hive.squads[hive.sent :])
    return scene.count(BEE) + coming < MOST_BEES


def _tunnel_around(scene: Scene, centre: int) -> list[int]:
    """The places of a tunnel, nearest first, and the queen's side first among equals."""
    start = centre - centre % scene.board.width
    return sorted(range(start, start + scene.board.width), key=lambda place: abs(place - centre))
