"""The one path for a hit: choose targets, redirect, modify, apply, react.

It names no ability and no effect. Those that have a say are rules of the sorts in `stages`.
"""

from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.colony.aim import Weapon
from recess.components.colony.attack import Attack
from recess.components.colony.reactions import Reaction
from recess.engine.entities import position_of
from recess.engine.events import Attacked, Hurt
from recess.engine.scene import Scene
from recess.systems.colony.hit.deaths import kill, mourn
from recess.systems.colony.hit.stages import (
    DamageModifier,
    Hit,
    OnAttack,
    OwnerEffect,
    PlaceEffect,
    Redirect,
    VictimEffect,
)
from recess.systems.colony.hit.targeting import Crowds, candidates, fair_game, pick
from recess.systems.colony.moments import Listener, announce
from recess.systems.colony.pacing import is_ready, use


def attack(scene: Scene, attacker: int, weapon: Attack) -> None:
    if is_ready(scene, attacker, weapon):
        victims = choose_victims(scene, attacker, weapon)
        if victims and use(scene, attacker, weapon):
            strike(scene, attacker, weapon, victims)


def choose_victims(scene: Scene, attacker: int, weapon: Weapon) -> list[int]:
    """The redirects come before the pick, so that "the weakest" is never one who cannot be hit."""
    return pick(scene, attacker, weapon, _redirect(scene, attacker, weapon, candidates(scene, attacker, weapon)))


def redirected(scene: Scene, attacker: int, weapon: Weapon, target: int) -> Sequence[int]:
    """Who takes a hit that is meant for this one. Of the dead there is only their place to hit."""
    if not scene.is_on_board(target):
        return [target]
    place = position_of(target).place
    return _redirect(scene, attacker, weapon, {place: [target]})[place]


def strike(scene: Scene, attacker: int, weapon: Attack, victims: Sequence[int], places: Sequence[int] = ()) -> None:
    """What it sets off waits until it is complete. `places` are aimed at for themselves."""
    with scene.chain:
        scene.events.append(Attacked(scene.ids[attacker], weapon.means, [scene.ids[victim] for victim in victims]))
        if weapon.means != Reaction.means:
            react_to_attack(scene, attacker)
        hits = [Hit(attacker, victim, weapon, weapon.damage) for victim in victims]
        if weapon.splash:
            hits += _splashes(scene, attacker, weapon, victims)
        last_hits = [hit for hit in hits if _land(scene, hit)]
        for hit in last_hits:
            kill(scene, hit.victim, weapon.means)
        if weapon.effects:
            _affect_the_rest(scene, attacker, weapon, [*places, *(position_of(hit.victim).place for hit in hits)])
        if scene.rules_of(Listener):
            _tell(scene, attacker, weapon, hits, last_hits)
        for hit in last_hits:
            mourn(scene, hit)


def react_to_attack(scene: Scene, attacker: int) -> None:
    for reaction in scene.rules_of(OnAttack):
        reaction.react(scene, attacker)


def _redirect(scene: Scene, attacker: int, weapon: Weapon, crowds: Crowds) -> Crowds:
    for rule in scene.rules_of(Redirect):
        crowds = {place: rule.redirect(scene, attacker, weapon, place, crowd) for place, crowd in crowds.items()}
    return crowds


def _splashes(scene: Scene, attacker: int, weapon: Attack, victims: Sequence[int]) -> list[Hit]:
    splash = weapon.splash
    assert splash
    area = weapon.area(position_of(attacker).layer)._replace(reach=splash.reach, rows=splash.tunnels)
    around: dict[int, Sequence[int]] = {}
    for centre in dict.fromkeys(position_of(victim).place for victim in victims):
        around.update(scene.crowds_around(centre, area, attacker, weapon))
    spared = {attacker, *victims}
    crowds = _redirect(scene, attacker, weapon, fair_game(around, weapon)).values()
    return [Hit(attacker, other, weapon, splash.damage) for crowd in crowds for other in crowd if other not in spared]


def _land(scene: Scene, hit: Hit) -> bool:
    """Says whether it uses up the victim's armor."""
    armor = esper.try_component(hit.victim, Armor)
    if armor is None or not scene.is_on_board(hit.victim):  # A reaction can aim at the ground, or at the dead.
        hit.damage = 0
        return False
    for modifier in scene.rules_of(DamageModifier):
        modifier.modify(scene, hit)
    if hit.damage:
        armor.points -= hit.damage
        scene.events.append(Hurt(scene.ids[hit.victim], hit.damage))
        if armor.points <= 0:
            return True
    if hit.weapon.effects:
        for effect in scene.rules_of(VictimEffect):
            if effect.key in hit.weapon.effects and scene.is_on_board(hit.victim):
                effect.apply(scene, hit)
    return False


def _affect_the_rest(scene: Scene, attacker: int, weapon: Attack, places: Sequence[int]) -> None:
    for on_a_place in scene.rules_of(PlaceEffect):
        if on_a_place.key in weapon.effects:
            for place in places:
                on_a_place.apply(scene, attacker, weapon, place)
    for on_the_owner in scene.rules_of(OwnerEffect):
        if on_the_owner.key in weapon.effects:
            on_the_owner.apply(scene, attacker, weapon)


def _tell(scene: Scene, attacker: int, weapon: Attack, hits: Sequence[Hit], last_hits: Sequence[Hit]) -> None:
    if weapon.means != Reaction.means:
        announce(scene, "attacks", attacker, [hit.victim for hit in hits], sum(hit.damage for hit in hits))
    for hit in hits:
        if hit.damage:
            announce(scene, "hurt", hit.victim, [attacker], hit.damage)
    if kills := [hit for hit in last_hits if hit.victim != attacker]:
        announce(scene, "kills", attacker, [hit.victim for hit in kills], sum(hit.damage for hit in kills))
