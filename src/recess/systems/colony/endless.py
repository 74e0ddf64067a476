"""Waves without end. Each is drawn a few waves ahead, so that the preview is true and the rest is still luck."""

from collections import Counter

from recess.components.armor import Armor
from recess.components.colony.resources import Hive, Onslaught, Squad
from recess.components.common.fields import LARGEST
from recess.components.common.layers import BEE
from recess.engine.scene import Scene

_WAVES_SHOWN = 3
_MOST_BEES_A_WAVE = 24


def plan_waves(scene: Scene, tunnels: int) -> None:
    hive, onslaught = scene[Hive], scene[Onslaught]
    while onslaught.turn < scene.clock.turn + _WAVES_SHOWN * onslaught.every:
        hive.squads, hive.sent = (*hive.squads[hive.sent :], *_wave(scene, onslaught, tunnels)), 0
        onslaught.turn += onslaught.every
        onslaught.waves += 1
        onslaught.armor = min(LARGEST, onslaught.armor + max(1, onslaught.armor * onslaught.growth // 100))


def _wave(scene: Scene, onslaught: Onslaught, tunnels: int) -> list[Squad]:
    """Past the most bees that can be told apart, it is their armor that grows."""
    own_armor = {kind: _armor_of(scene, kind) for kind in onslaught.bees[: onslaught.waves + 1]}
    kinds = [kind for kind, armor in own_armor.items() if armor <= onslaught.armor] or [onslaught.bees[0]]
    drawn: Counter[tuple[int, str]] = Counter()
    spent = 0
    while spent < onslaught.armor and drawn.total() < _MOST_BEES_A_WAVE:
        kind = scene.rival_rng.pick(kinds)
        drawn[scene.rival_rng.below(tunnels), kind] += 1
        spent += own_armor[kind]
    return [
        Squad(onslaught.turn, tunnel, kind, max(own_armor[kind], own_armor[kind] * onslaught.armor // spent), size)
        for (tunnel, kind), size in sorted(drawn.items())
    ]


def _armor_of(scene: Scene, kind: str) -> int:
    return next(component.full for component in scene.blueprints(BEE, kind) if isinstance(component, Armor))
