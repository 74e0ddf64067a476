"""The one path from an attack to a death, for ants and bees alike."""

import esper

from recess.components.aim import Attack
from recess.components.armor import Armor
from recess.components.caps_damage import CapsDamage
from recess.components.fields import LARGEST
from recess.components.inspires import Inspired
from recess.components.royal import Crowned
from recess.engine.events import Attacked, Died, Hurt
from recess.engine.scene import Scene
from recess.systems.inspiration import inspire
from recess.systems.presence import despawn, id_of, position_of
from recess.systems.statuses import afflict
from recess.systems.targeting import victims


def attack(scene: Scene, attacker: int, weapon: Attack) -> None:
    hit = victims(scene, attacker, weapon, weapon.means)
    if not hit:
        return
    scene.events.append(Attacked(id_of(attacker), weapon.means, [id_of(victim) for victim in hit]))
    inspire(scene, attacker)
    fallen = []
    for victim in hit:
        if _hurt(scene, victim, _damage(attacker, victim, weapon)):
            fallen.append(victim)
        else:
            afflict(scene, victim, {"slow": weapon.slow, "stun": weapon.stun, "fright": weapon.fright})
    if fallen:
        _fall(scene, fallen, weapon.means)


def vanish(scene: Scene, entity: int, cause: str) -> None:
    """A death with the armor intact, which sets nothing off."""
    scene.events.append(Died(id_of(entity), cause))
    despawn(scene, entity)


def _damage(attacker: int, victim: int, weapon: Attack) -> int:
    damage = weapon.damage
    if weapon.fade and damage:
        damage = max(1, damage - weapon.fade * abs(position_of(attacker).place - position_of(victim).place))
    if inspired := esper.try_component(attacker, Inspired):
        damage *= inspired.factor
    cap = esper.try_component(victim, CapsDamage)
    return min(damage, cap.at if cap else LARGEST)


def _hurt(scene: Scene, victim: int, damage: int) -> bool:
    """Take armor, and say whether it ran out."""
    if not damage or esper.has_component(victim, Crowned):
        return False
    armor = esper.component_for_entity(victim, Armor)
    armor.points -= damage
    scene.events.append(Hurt(id_of(victim), damage))
    return armor.points <= 0


def _fall(scene: Scene, fallen: list[int], cause: str) -> None:
    """Deaths that cause deaths wait in a queue, so that a chain of any length needs no deep stack."""
    outermost = not scene.dying
    for entity in fallen:
        position = position_of(entity)
        scene.lift(entity, position.layer, position.place)
        scene.events.append(Died(id_of(entity), cause))
    scene.dying.extend(fallen)
    while outermost and scene.dying:
        for system in scene.systems:
            system.on_death(scene, scene.dying[0])
        esper.delete_entity(scene.dying.popleft(), immediate=True)
