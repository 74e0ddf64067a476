"""The one way to choose targets: by reach, side and pick."""

from collections.abc import Callable, Iterator, Sequence

import esper

from recess.components.aim import Aim, Means, Pick
from recess.components.armor import Armor
from recess.components.immune import Immune
from recess.components.trait import ANT, BEE
from recess.engine.scene import Scene
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.presence import position_of

Eligible = Callable[[Sequence[int]], Sequence[int]]
"""Narrows the occupants of one layer and place to those whom an ability can affect."""

_LAYERS = {
    ANT: {"enemies": (BEE,), "friends": (ANT,), "both": (ANT, BEE)},
    BEE: {"enemies": (ANT,), "friends": (BEE,), "both": (ANT, BEE)},
}
_AHEAD = {ANT: 1, BEE: -1}


def targets(scene: Scene, actor: int, aim: Aim, eligible: Eligible) -> list[int]:
    layers = [scene.layers[layer].places for layer in _LAYERS[position_of(actor).layer][aim.side]]
    found: list[int] = []
    for place in _places_in_reach(scene, actor, aim):
        for places in layers:
            if place in places:
                found += [entity for entity in eligible(places[place]) if entity != actor]
        if found and aim.pick != "all":
            return [_pick(scene, found, aim.pick)]
    return found


def victims(scene: Scene, attacker: int, aim: Aim, means: Means) -> list[int]:
    """Targets for harm: not the sheltered, and not the immune."""

    def vulnerable(occupants: Sequence[int]) -> list[int]:
        return [each for each in BodyguardProtection.exposed(occupants, attacker) if not is_immune(each, means)]

    return targets(scene, attacker, aim, vulnerable)


def is_immune(entity: int, harm: str) -> bool:
    immune = esper.try_component(entity, Immune)
    return immune is not None and harm in immune.to


def _places_in_reach(scene: Scene, actor: int, aim: Aim) -> Iterator[int]:
    """Nearest first, and ahead before behind. Reach ends with the tunnel."""
    position = position_of(actor)
    ahead, column = _AHEAD[position.layer], position.place % scene.board.width
    room_behind, room_ahead = (column, scene.board.width - 1 - column)[::ahead]
    near, far = max(aim.reach[0], -room_behind), min(aim.reach[1], room_ahead)
    distances = range(near, far + 1) if near >= 0 else sorted(range(far, near - 1, -1), key=abs)
    return (position.place + ahead * distance for distance in distances)


def _pick(scene: Scene, candidates: list[int], pick: Pick) -> int:
    if pick == "first" or len(candidates) == 1:
        return candidates[0]
    if pick == "random":
        return scene.luck.pick(candidates)
    choose = min if pick == "weakest" else max
    return choose(candidates, key=lambda entity: esper.component_for_entity(entity, Armor).points)
