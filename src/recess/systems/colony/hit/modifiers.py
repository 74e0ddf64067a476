"""Everything that changes the damage of a hit. A new one goes here, and into its place in the colony's `RULES`."""

import esper

from recess.components.colony.caps_damage import CapsDamage
from recess.components.colony.inspires import Inspired
from recess.components.colony.royal import Crowned
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import DamageModifier, Hit


class FadingDamage(DamageModifier):
    """A weapon that fades loses damage with every place of distance, down to 1."""

    def modify(self, scene: Scene, hit: Hit) -> None:
        if hit.weapon.fade and hit.damage:
            distance = abs(position_of(hit.attacker).place - position_of(hit.victim).place)
            hit.damage = max(1, hit.damage - hit.weapon.fade * distance)


class InspiredDamage(DamageModifier):
    component = Inspired

    def modify(self, scene: Scene, hit: Hit) -> None:
        if inspired := esper.try_component(hit.attacker, Inspired):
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
