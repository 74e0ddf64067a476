"""The one way to choose targets: by reach, side and pick."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Generic, TypeVar

import esper

from recess.components.armor import Armor
from recess.components.colony.aim import Aim, Means, Pick
from recess.components.colony.immune import Immune
from recess.components.common.layers import ANT, BEE
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.presence import position_of

A = TypeVar("A", bound=Aim)
Eligible = Callable[[Sequence[int]], Sequence[int]]
"""Narrows the occupants of one place to those whom an ability can affect."""

_ENEMY = {ANT: BEE, BEE: ANT}
_AHEAD = {ANT: 1, BEE: -1}


class _BothSides:
    def __init__(self, scene: Scene) -> None:
        self._ants, self._bees = scene.layers[ANT].places, scene.layers[BEE].places

    def __contains__(self, place: int) -> bool:
        return place in self._ants or place in self._bees

    def __getitem__(self, place: int) -> list[int]:
        return [*self._ants.get(place, ()), *self._bees.get(place, ())]


class Sights(Generic[A]):
    """An aim as seen from where its holder stands. It holds good until the holder moves."""

    __slots__ = ("actor", "aim", "id", "pick", "places", "reach")

    def __init__(self, scene: Scene, actor: int, aim: A) -> None:
        position = position_of(actor)
        self.actor, self.id, self.aim, self.pick = actor, scene.ids[actor], aim, aim.pick
        self.reach = _places_in_reach(scene.board.width, position.place, position.layer, aim.reach)
        layer = _ENEMY[position.layer] if aim.side == "enemies" else position.layer
        self.places = _BothSides(scene) if aim.side == "both" else scene.layers[layer].places
        """Who is where, of the side that it aims at."""


class AimedAbility(System, Generic[A]):
    """An ability with targets. Most holders have nobody in reach, and are passed over at the cost of one look."""

    component: type[A]

    def process(self, scene: Scene, cue: Cue) -> None:
        notes = scene.layers[cue.layer].notes[self.component]
        if "sights" not in notes:
            notes["sights"] = [Sights(scene, entity, aim) for entity, aim in scene.holders(cue.layer, self.component)]
        for sights in notes["sights"]:
            places = sights.places
            for place in sights.reach:
                if place in places:
                    if sights.actor in cue.acting:
                        self.act(scene, sights)
                    break

    def act(self, scene: Scene, sights: Sights[A]) -> None:
        raise NotImplementedError


def targets(scene: Scene, sights: Sights[A], eligible: Eligible | None = None) -> list[int]:
    places, pick = sights.places, sights.pick
    found: list[int] = []
    for place in sights.reach:
        if place not in places:
            continue
        crowd = eligible(places[place]) if eligible else places[place]
        if sights.actor in crowd:
            crowd = [entity for entity in crowd if entity != sights.actor]
        if pick == "all":
            found += crowd
        elif crowd:
            return [crowd[0] if pick == "first" or len(crowd) == 1 else _pick(scene, crowd, pick)]
    return found


def victims(scene: Scene, sights: Sights[A], means: Means) -> list[int]:
    """Targets for harm: not the sheltered, and not the immune."""
    return targets(scene, sights, partial(_vulnerable, sights.actor, means))


def is_immune(entity: int, harm: str) -> bool:
    immune = esper.try_component(entity, Immune)
    return immune is not None and harm in immune.to


def _vulnerable(attacker: int, means: Means, occupants: Sequence[int]) -> list[int]:
    return [each for each in BodyguardProtection.exposed(occupants, attacker) if not is_immune(each, means)]


@lru_cache(maxsize=16384)
def _places_in_reach(length: int, place: int, layer: str, reach: tuple[int, int]) -> tuple[int, ...]:
    """Nearest first, and ahead before behind. Reach ends with the tunnel."""
    ahead, column = _AHEAD[layer], place % length
    room_behind, room_ahead = (column, length - 1 - column)[::ahead]
    distances = range(min(reach[1], room_ahead), max(reach[0], -room_behind) - 1, -1)
    return tuple(place + ahead * distance for distance in sorted(distances, key=abs))


def _pick(scene: Scene, candidates: Sequence[int], pick: Pick) -> int:
    if pick == "random":
        return scene.rng.pick(candidates)
    choose = min if pick == "weakest" else max
    return choose(candidates, key=lambda entity: esper.component_for_entity(entity, Armor).points)
