"""The counts that abilities go by."""

from collections.abc import Iterable, Mapping

import esper

from recess.components.armor import Armor
from recess.components.colony.altered import Altered
from recess.components.colony.attack import Attack
from recess.components.colony.counts import ON_THE_BOARD, Count
from recess.components.colony.pacing import Rhythm
from recess.components.colony.resists import Resists
from recess.components.colony.resources import Belongings, Graveyard, Larder
from recess.components.common.area import Area
from recess.components.common.layers import BEE, GROUND
from recess.engine.entities import kind_of, position_of
from recess.engine.scene import Scene
from recess.systems.colony.sides import other_side, side_of
from recess.systems.colony.tags import passes, tags_among, tags_as_seen, tags_of


def added(scene: Scene, owner: int, weapon: Attack | Resists, amount: str, target: int | None) -> int:
    """What an ability's `for-each` adds to one of its amounts."""
    each = weapon.for_each
    if each is None or not getattr(each, amount):
        return 0
    step: int = getattr(each, amount)
    return step * each.times(_count_for_a_hit(scene, each, owner, weapon.name, target))


def count_for(scene: Scene, count: Count, owner: int, ability: str) -> int:
    """For an insect or a piece of ground. The work is counted as that ability's."""
    what = count.of
    side = side_of(owner)
    if what in ON_THE_BOARD:
        area = Area((_layer(what, side),), -1 if side == BEE else 1, *count.spans)
        crowds = scene.crowds_around(position_of(owner).place, area, owner, ability).values()
        others = (other for crowd in crowds for other in crowd if other != owner)
        return _among(count, kind_of(owner), (tags_as_seen(scene, other, owner, ability) for other in others))
    if what == "actions":
        return max(0, esper.component_for_entity(owner, Rhythm).actions - 1)
    if what in ("armor", "lost-armor", "stacks"):
        return _of_one(count, what, owner)
    return count_for_a_kind(scene, count, side, kind_of(owner))


def count_for_a_kind(scene: Scene, count: Count, side: str, kind: str) -> int:
    """Over the whole board, as for a card."""
    if count.of == "food":
        return scene.resources[Larder].food
    if count.of == "turns":
        return scene.clock.turn
    if count.of in ON_THE_BOARD:
        return _among(count, kind, map(tags_of, scene.everyone(_layer(count.of, side))))
    if count.of == "trash":
        return _among(count, kind, ({item} for item in scene.resources[Belongings].trash))
    layer = _layer(count.of.removeprefix("fallen-"), side)
    fallen = scene.resources[Graveyard].of(layer)
    if count.of == "fallen-kin":
        return fallen.get(kind, 0)
    tags = {id: tags_among(layer, id, scene.blueprints(layer, id)) for id in fallen}
    return sum(times for id, times in fallen.items() if passes(tags[id], count.only, count.except_))


def _count_for_a_hit(scene: Scene, count: Count, owner: int, ability: str, target: int | None) -> int:
    what = count.of
    if what not in ("distance", "streak") and not what.startswith("target-"):
        return count_for(scene, count, owner, ability)
    if target is None:
        return 0
    if what == "distance":
        return scene.board.columns_between(position_of(owner).place, position_of(target).place)
    if what == "streak":
        return streak_on(scene, owner, ability, target)
    return _of_one(count, what.removeprefix("target-"), target)


def streak_on(scene: Scene, owner: int, ability: str, target: int) -> int:
    victim, hits = esper.component_for_entity(owner, Rhythm).streaks.get(ability, (0, 0))
    return hits if victim == scene.ids[target] else 0


def _layer(what: str, own_side: str) -> str:
    return {"ground": GROUND, "enemies": other_side(own_side)}.get(what, own_side)


def _among(count: Count, own_kind: str, tagged: Iterable[set[str]]) -> int:
    if count.of == "kin":
        tagged = (tags for tags in tagged if own_kind in tags)
    return sum(passes(tags, count.only, count.except_) for tags in tagged)


def _of_one(count: Count, what: str, insect: int) -> int:
    if what == "stacks":
        altered = esper.try_component(insect, Altered)
        stacks: Mapping[str, int] = altered.stacks if altered else {}
        return sum(times for status, times in stacks.items() if passes([status], count.only, count.except_))
    armor = esper.try_component(insect, Armor) or Armor(0, 0)  # The ground has none.
    left = max(0, armor.points)
    return left if what == "armor" else armor.full - left
