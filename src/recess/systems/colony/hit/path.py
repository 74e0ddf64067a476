"""The one path for a hit: choose targets, redirect, limit, modify, apply, react.

It names no ability and no effect. Those that have a say are rules of the sorts in `stages`.
"""

from collections.abc import Container, Iterable, Sequence
from functools import partial

import esper

from recess.components.armor import Armor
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
    VictimEffect,
)
from recess.systems.colony.hit.victims import choose_victims, jumps_from, limited, splashes_around
from recess.systems.colony.moments import Listener, announce
from recess.systems.colony.pacing import is_ready, use


def attack(scene: Scene, attacker: int, weapon: Attack) -> None:
    if is_ready(scene, attacker, weapon):
        victims = choose_victims(scene, attacker, weapon)
        if victims and use(scene, attacker, weapon):
            strike(scene, attacker, weapon, victims)


def strike(scene: Scene, attacker: int, weapon: Attack, victims: Sequence[int], places: Sequence[int] = ()) -> None:
    """What it sets off waits until it is complete. `places` are aimed at for themselves."""
    victims = limited(scene, victims)
    is_a_reaction = weapon.means == Reaction.means  # It sets off nothing that waits for an attack.
    with scene.chain:
        scene.events.append(Attacked(scene.ids[attacker], weapon.means, [scene.ids[victim] for victim in victims]))
        if not is_a_reaction:
            react_to_attack(scene, attacker)
        hits = [Hit(attacker, victim, weapon, weapon.damage) for victim in victims]
        if weapon.jumps:
            hits += jumps_from(scene, attacker, weapon, weapon.jumps, victims)
        if weapon.splash:
            hits += splashes_around(scene, attacker, weapon, weapon.splash, [hit.victim for hit in hits])
        if len(hits) > len(victims):
            reached = limited(scene, [hit.victim for hit in hits])
            hits = [hit for hit in hits if hit.victim in reached]
        last_hits: dict[int, Hit] = {}
        for hit in hits:
            if _land(scene, hit, last_hits):
                last_hits[hit.victim] = hit
        for victim in last_hits:
            kill(scene, victim, weapon.means)
        if weapon.effects:
            _affect_the_rest(scene, attacker, weapon, places, [hit.victim for hit in hits])
        if scene.rules_of(Listener):
            if not is_a_reaction:
                _tell_of_attack(scene, attacker, weapon, hits)
            _tell_of_harm(scene, attacker, weapon, hits, last_hits.values())
        for hit in last_hits.values():
            mourn(scene, hit)


def react_to_attack(scene: Scene, attacker: int) -> None:
    for reaction in scene.rules_of(OnAttack):
        reaction.react(scene, attacker)


def _land(scene: Scene, hit: Hit, doomed: Container[int]) -> bool:
    """Says whether it uses up the victim's armor."""
    # A reaction can aim at the ground or at the dead, and a guard can fall before its own hit lands.
    if hit.victim in doomed or not (scene.is_on_board(hit.victim) and esper.has_component(hit.victim, Armor)):
        hit.damage = 0
        return False
    for modifier in scene.rules_of(DamageModifier):
        modifier.modify(scene, hit)
    if hit.damage:
        armor = esper.component_for_entity(hit.victim, Armor)
        armor.points -= hit.damage
        scene.events.append(Hurt(scene.ids[hit.victim], hit.damage))
        if armor.points <= 0:
            hit.excess = -armor.points
            return True
    if hit.weapon.effects and hit.has_effects:
        for effect in scene.rules_of(VictimEffect):
            if effect.key in hit.weapon.effects and scene.is_on_board(hit.victim):
                effect.apply(scene, hit)
    return False


def _affect_the_rest(
    scene: Scene, attacker: int, weapon: Attack, places: Sequence[int], targets: Sequence[int]
) -> None:
    spots: list[tuple[int, int | None]] = [(place, None) for place in places]
    spots += [(position_of(target).place, target) for target in targets]
    for on_a_place in scene.rules_of(PlaceEffect):
        if on_a_place.key in weapon.effects:
            for place, target in spots:
                on_a_place.apply(scene, attacker, weapon, place, target)
    for on_the_owner in scene.rules_of(OwnerEffect):
        if on_the_owner.key in weapon.effects:
            on_the_owner.apply(scene, attacker, weapon, targets[0] if targets else None)


def _tell_of_attack(scene: Scene, attacker: int, weapon: Attack, hits: Sequence[Hit]) -> None:
    victims = [hit.victim for hit in hits]
    announce(scene, "attacks", attacker, victims, sum(hit.damage for hit in hits), by=weapon.all_tags)


def _tell_of_harm(scene: Scene, attacker: int, weapon: Attack, hits: Sequence[Hit], last_hits: Iterable[Hit]) -> None:
    tell = partial(announce, scene, by=weapon.all_tags)
    for hit in hits:
        if hit.damage:
            tell("hurt", hit.victim, [attacker], hit.damage)
    if kills := [hit for hit in last_hits if hit.victim != attacker]:
        damage = sum(hit.damage for hit in kills)
        tell("kills", attacker, [hit.victim for hit in kills], damage, sum(hit.excess for hit in kills))
