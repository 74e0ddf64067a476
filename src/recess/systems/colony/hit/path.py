"""The one path for a hit: choose targets, redirect, modify, apply, react.

It names no ability. Those that have a say are rules of the sorts in `stages`.
"""

import esper

from recess.components.armor import Armor
from recess.components.colony.aim import Attack
from recess.components.colony.eats import Eats
from recess.engine.events import Attacked, Hurt
from recess.engine.scene import Scene
from recess.systems.colony.hindrances import afflict
from recess.systems.colony.hit.deaths import fall
from recess.systems.colony.hit.stages import DamageModifier, Hit, OnAttack, Redirect
from recess.systems.colony.hit.targeting import pick


def attack(scene: Scene, attacker: int, weapon: Attack) -> None:
    victims = choose_victims(scene, attacker, weapon)
    if not victims:
        return
    scene.events.append(Attacked(scene.ids[attacker], weapon.means, [scene.ids[victim] for victim in victims]))
    react_to_attack(scene, attacker)
    fallen = []
    for victim in victims:
        hit = Hit(attacker, victim, weapon, weapon.damage)
        for modifier in scene.rules_of(DamageModifier):
            modifier.modify(scene, hit)
        if _apply(scene, hit):
            fallen.append(victim)
    if fallen:
        fall(scene, fallen, weapon.means)


def choose_victims(scene: Scene, attacker: int, weapon: Attack | Eats) -> list[int]:
    """The redirects come before the pick, so that "the weakest" is never one who cannot be hit."""
    crowds = scene.crowds_in_reach(attacker, weapon)
    for rule in scene.rules_of(Redirect):
        crowds = {place: rule.redirect(scene, attacker, weapon.means, place, crowd) for place, crowd in crowds.items()}
    return pick(scene, attacker, weapon, crowds)


def react_to_attack(scene: Scene, attacker: int) -> None:
    for reaction in scene.rules_of(OnAttack):
        reaction.react(scene, attacker)


def _apply(scene: Scene, hit: Hit) -> bool:
    """Says whether the victim's armor has run out. Only a survivor gets the weapon's statuses."""
    armor = esper.component_for_entity(hit.victim, Armor)
    if hit.damage:
        armor.points -= hit.damage
        scene.events.append(Hurt(scene.ids[hit.victim], hit.damage))
    if armor.points <= 0:
        return True
    for status, duration in hit.weapon.statuses.items():
        afflict(scene, hit.victim, status, duration)
    return False
