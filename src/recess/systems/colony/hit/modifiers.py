"""Everything that changes the damage of a hit. A new one goes here, and into its place in the colony's `RULES`."""

import esper

from recess.components.colony.caps_damage import CapsDamage
from recess.components.colony.inspires import Inspired
from recess.components.colony.pacing import Rhythm
from recess.components.colony.resists import Resists
from recess.components.colony.royal import Crowned
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.counting import added, streak_on
from recess.systems.colony.hit.stages import DamageModifier, Hit
from recess.systems.colony.moments import announce
from recess.systems.colony.pacing import use
from recess.systems.colony.tags import passes


class CountedDamage(DamageModifier):
    """What `for-each` adds."""

    component = Rhythm

    def modify(self, scene: Scene, hit: Hit) -> None:
        weapon = hit.weapon
        if weapon.for_each:
            hit.damage = max(0, hit.damage + added(scene, hit.attacker, weapon, "damage", hit.victim))
            streak = streak_on(scene, hit.attacker, weapon.name, hit.victim) + 1
            esper.component_for_entity(hit.attacker, Rhythm).streaks[weapon.name] = (scene.ids[hit.victim], streak)


class FadingDamage(DamageModifier):
    """A weapon that fades loses damage with every place of distance, down to 1."""

    def modify(self, scene: Scene, hit: Hit) -> None:
        if hit.weapon.fade and hit.damage:
            distance = scene.board.columns_between(position_of(hit.attacker).place, position_of(hit.victim).place)
            hit.damage = max(1, hit.damage - hit.weapon.fade * distance)


class InspiredDamage(DamageModifier):
    """Not what it does to itself, as when it is poisoned."""

    component = Inspired

    def modify(self, scene: Scene, hit: Hit) -> None:
        inspired = esper.try_component(hit.attacker, Inspired)
        if inspired and hit.victim != hit.attacker:
            hit.damage *= inspired.factor


class ResistedDamage(DamageModifier):
    component = Resists

    def modify(self, scene: Scene, hit: Hit) -> None:
        resists = esper.try_component(hit.victim, Resists)
        if not resists or not hit.damage or not passes(hit.weapon.all_tags, resists.only, resists.except_):
            return
        if use(scene, hit.victim, resists):
            before = hit.damage
            hit.damage = max(0, before - before * resists.percent // 100 - resists.damage)
            announce(scene, "resists", hit.victim, [hit.attacker], max(0, before - hit.damage))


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
