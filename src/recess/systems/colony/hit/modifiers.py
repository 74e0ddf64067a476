"""The small rules that change the damage of a hit. A new one goes into its place in the colony's `RULES`."""

import esper

from recess.components.colony.caps_damage import CapsDamage
from recess.components.colony.inspires import Inspired
from recess.components.colony.pacing import Rhythm
from recess.components.colony.royal import Crowned
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.counting import added, streak_on
from recess.systems.colony.hit.stages import DamageModifier, Hit


class CountedDamage(DamageModifier):
    """What `for-each` adds. It also notes whom a weapon has hit, for those that go by that."""

    component = Rhythm

    def modify(self, scene: Scene, hit: Hit) -> None:
        weapon = hit.weapon
        if weapon.remembers:
            hit.damage = max(0, hit.damage + added(scene, hit.attacker, weapon, "damage", hit.victim))
            rhythm = esper.component_for_entity(hit.attacker, Rhythm)
            victim = scene.ids[hit.victim]
            rhythm.streaks[weapon.name] = (victim, streak_on(scene, hit.attacker, weapon.name, hit.victim) + 1)
            if weapon.knows_its_victims:
                rhythm.victims[weapon.name] = tuple(sorted({*rhythm.victims.get(weapon.name, ()), victim}))


class FadingDamage(DamageModifier):
    """A weapon that fades loses damage with every place of distance, down to 1."""

    def modify(self, scene: Scene, hit: Hit) -> None:
        if hit.weapon.fade and hit.damage:
            distance = scene.board.columns_between(position_of(hit.attacker).place, position_of(hit.victim).place)
            hit.damage = max(1, hit.damage - hit.weapon.fade * distance)


class ScaledDamage(DamageModifier):
    def modify(self, scene: Scene, hit: Hit) -> None:
        hit.damage = hit.damage * hit.weapon.damage_percent // 100


class InspiredDamage(DamageModifier):
    """Not what it does to itself, as when it is poisoned."""

    component = Inspired

    def modify(self, scene: Scene, hit: Hit) -> None:
        inspired = esper.try_component(hit.attacker, Inspired)
        if inspired and hit.victim != hit.attacker:
            hit.damage *= inspired.factor


class CappedDamage(DamageModifier):
    component = CapsDamage

    def modify(self, scene: Scene, hit: Hit) -> None:
        if cap := esper.try_component(hit.victim, CapsDamage):
            hit.damage = min(hit.damage, cap.at)


class QueenTakesNoDamage(DamageModifier):
    component = Crowned

    def modify(self, scene: Scene, hit: Hit) -> None:
        if esper.has_component(hit.victim, Crowned):
            hit.damage = 0
