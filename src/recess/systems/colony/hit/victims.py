"""The first stages of a hit: whom it is aimed at, who takes it, and to whom it spreads."""

from collections.abc import Sequence

from recess.components.colony.aim import Weapon
from recess.components.colony.attack import Attack
from recess.components.colony.spreading import Jumps, Splash
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Hit, Limit, Redirect
from recess.systems.colony.hit.targeting import Crowds, candidates, fair_game, pick


def choose_victims(scene: Scene, attacker: int, weapon: Weapon) -> list[int]:
    """The redirects come before the pick, so that "the weakest" is never one who cannot be hit."""
    crowds = candidates(scene, attacker, weapon)
    return pick(scene, attacker, weapon, _redirect(scene, attacker, weapon, crowds))


def redirected(scene: Scene, attacker: int, weapon: Weapon, target: int) -> Sequence[int]:
    """Who takes a hit that is meant for this one. Of the dead there is only their place to hit."""
    if not scene.is_on_board(target):
        return [target]
    place = position_of(target).place
    return _redirect(scene, attacker, weapon, {place: [target]})[place]


def limited(scene: Scene, victims: Sequence[int]) -> Sequence[int]:
    for rule in scene.rules_of(Limit):
        victims = rule.limit(scene, victims)
    return victims


def jumps_from(scene: Scene, attacker: int, weapon: Attack, jumps: Jumps, victims: Sequence[int]) -> list[Hit]:
    hits = []
    spared = {attacker, *victims}
    for victim in victims:
        last = victim
        for jump in range(1, jumps.count + 1):
            crowds = _others_around(scene, attacker, weapon, last, jumps).values()
            others = [other for crowd in crowds for other in crowd if other not in spared]
            if not others:
                break
            last = _closest(scene, others, position_of(last).place)
            spared.add(last)
            damage = max(1, weapon.damage - jump * jumps.fade) if weapon.damage else 0
            hits.append(Hit(attacker, last, weapon, damage))
    return hits


def splashes_around(scene: Scene, attacker: int, weapon: Attack, splash: Splash, victims: Sequence[int]) -> list[Hit]:
    around: dict[int, Sequence[int]] = {}
    for centre in {position_of(victim).place: victim for victim in victims}.values():
        around.update(_others_around(scene, attacker, weapon, centre, splash))
    spared = {attacker, *victims}
    others = [other for crowd in around.values() for other in crowd if other not in spared]
    return [Hit(attacker, other, weapon, splash.damage) for other in others]


def _redirect(scene: Scene, attacker: int, weapon: Weapon, crowds: Crowds) -> Crowds:
    for rule in scene.rules_of(Redirect):
        crowds = {place: rule.redirect(scene, attacker, weapon, place, crowd) for place, crowd in crowds.items()}
    return crowds


def _others_around(scene: Scene, attacker: int, weapon: Attack, centre: int, spread: Splash | Jumps) -> Crowds:
    area = weapon.area(position_of(attacker).layer)._replace(reach=spread.reach, rows=spread.tunnels)
    crowds = scene.crowds_around(position_of(centre).place, area, attacker, weapon.name)
    return _redirect(scene, attacker, weapon, fair_game(scene, attacker, weapon, crowds))


def _closest(scene: Scene, insects: Sequence[int], place: int) -> int:
    """In steps along and across the tunnels."""
    board = scene.board

    def steps(insect: int) -> int:
        there = position_of(insect).place
        return board.columns_between(place, there) + abs(place // board.width - there // board.width)

    return min(insects, key=steps)
