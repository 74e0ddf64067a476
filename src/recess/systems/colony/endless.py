"""Waves without end. Each is drawn a few waves ahead, so that the preview is true and the rest is still luck."""

from collections import Counter

from recess.components.colony.resources import EndlessHive, Hive, Squad
from recess.components.common.fields import LARGEST
from recess.components.common.layers import BEE
from recess.engine.scene import Scene
from recess.systems.colony.armor import armor_among

_WAVES_SHOWN = 3
_MOST_BEES_A_WAVE = 24


def plan_waves(scene: Scene, endless: EndlessHive, tunnels: int) -> None:
    hive = scene.resources[Hive]
    while endless.turn < scene.clock.turn + _WAVES_SHOWN * endless.every:
        hive.squads = (*hive.squads[hive.sent :], *_wave(scene, endless, tunnels))
        hive.sent = 0
        endless.turn += endless.every
        endless.waves += 1
        growth = max(1, endless.armor * endless.growth // 100)
        endless.armor = min(LARGEST, endless.armor + growth)


def _wave(scene: Scene, endless: EndlessHive, tunnels: int) -> list[Squad]:
    """Past the most bees that can be told apart, it is their armor that grows."""
    own_armor = {kind: armor_among(scene.blueprints(BEE, kind)) for kind in endless.bees[: endless.waves + 1]}
    kinds = [kind for kind, armor in own_armor.items() if armor <= endless.armor] or [endless.bees[0]]
    drawn: Counter[tuple[int, str]] = Counter()
    spent = 0
    while spent < endless.armor and drawn.total() < _MOST_BEES_A_WAVE:
        kind = scene.rival_rng.pick(kinds)
        tunnel = scene.rival_rng.below(tunnels)
        drawn[tunnel, kind] += 1
        spent += own_armor[kind]
    squads = []
    for (tunnel, kind), size in sorted(drawn.items()):
        armor = max(own_armor[kind], own_armor[kind] * endless.armor // spent)
        squads.append(Squad(endless.turn, tunnel, kind, armor, size))
    return squads
