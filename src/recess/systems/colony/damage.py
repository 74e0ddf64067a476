"""The one path from an attack to a death, for ants and bees alike."""

from typing import TypeVar

import esper

from recess.components.armor import Armor
from recess.components.colony.aim import Attack
from recess.components.colony.caps_damage import CapsDamage
from recess.components.colony.immune import Immune
from recess.components.colony.inspires import Inspired, Inspires
from recess.components.colony.resources import Tally
from recess.components.colony.royal import Crowned
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.components.position import Position
from recess.engine.events import Attacked, Died, Hurt
from recess.engine.scene import Scene
from recess.systems.colony.inspiration import inspire
from recess.systems.colony.statuses import afflict
from recess.systems.colony.targeting import Sights, targets, victims
from recess.systems.presence import position_of

W = TypeVar("W", bound=Attack)
_COMPLICATIONS = frozenset((Inspires, Inspired, Crowned, CapsDamage, Container, Immune))
"""While none of these is in the game, a hit does just what its weapon says."""


def attack(scene: Scene, sights: Sights[W]) -> None:
    means, usual_damage, fades, statuses = sights.aim.blow
    plain = not fades and scene.component_types.isdisjoint(_COMPLICATIONS)
    hit = targets(scene, sights) if plain else victims(scene, sights, means)
    if not hit:
        return
    events, ids, fallen = scene.events, scene.ids, []
    hit_ids: list[int] = []
    events.append(Attacked(sights.id, means, hit_ids))
    if not plain:
        inspire(scene, sights.actor)
    for victim in hit:
        hit_ids.append(id := ids[victim])
        if damage := usual_damage if plain else _modified_damage(sights.actor, victim, sights.aim):
            armor = esper.component_for_entity(victim, Armor)
            armor.points -= damage
            events.append(Hurt(id, damage))
            if armor.points <= 0:
                fallen.append(victim)
                continue
        if statuses:
            afflict(scene, victim, statuses)
    if fallen:
        _fall(scene, fallen, means)


def vanish(scene: Scene, entity: int, cause: str) -> None:
    """A death with the armor intact, which sets nothing off."""
    _strike_off(scene, entity, cause)
    scene.delete(entity)


def _modified_damage(attacker: int, victim: int, weapon: Attack) -> int:
    damage = 0 if esper.has_component(victim, Crowned) else weapon.damage
    if weapon.fade and damage:
        damage = max(1, damage - weapon.fade * abs(position_of(attacker).place - position_of(victim).place))
    if esper.has_component(attacker, Inspired):
        damage *= esper.component_for_entity(attacker, Inspired).factor
    if esper.has_component(victim, CapsDamage):
        damage = min(damage, esper.component_for_entity(victim, CapsDamage).at)
    return damage


def _fall(scene: Scene, fallen: list[int], cause: str) -> None:
    """Deaths that cause deaths wait in a queue, so that a chain of any length needs no deep stack."""
    dying, outermost = scene.dying, not scene.dying
    for entity in fallen:
        _strike_off(scene, entity, cause)
    dying += fallen
    while outermost and dying:
        for system in scene.rules.at_death:
            if system.component in scene.component_types and (own := esper.try_component(dying[0], system.component)):
                system.act(scene, dying[0], own)
        scene.delete(dying.popleft())


def _strike_off(scene: Scene, entity: int, cause: str) -> None:
    position = esper.component_for_entity(entity, Position)
    scene.lift(entity, position.layer, position.place)
    scene.events.append(Died(scene.ids[entity], cause))
    if position.layer == ANT:
        scene[Tally].losses += 1
