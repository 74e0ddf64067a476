"""The one way to pick targets among those in reach, for harm or for help."""

from collections.abc import Mapping, Sequence

import esper

from recess.components.armor import Armor
from recess.components.colony.aim import Aim, Pick
from recess.engine.scene import Scene

Crowds = Mapping[int, Sequence[int]]
"""The candidates in each place, nearest place first."""


def pick(scene: Scene, actor: int, aim: Aim, crowds: Crowds) -> list[int]:
    """All of them, or one from the nearest place that has any. Nobody picks itself."""
    picked = []
    for crowd in crowds.values():
        candidates = [insect for insect in crowd if insect != actor]
        if aim.pick == "all":
            picked += candidates
        elif candidates:
            return [_one_of(scene, candidates, aim.pick)]
    return picked


def _one_of(scene: Scene, candidates: Sequence[int], how: Pick) -> int:
    if how == "first" or len(candidates) == 1:
        return candidates[0]
    if how == "weakest":
        return min(candidates, key=_armor_of)
    if how == "strongest":
        return max(candidates, key=_armor_of)
    return scene.rng.pick(candidates)


def _armor_of(insect: int) -> int:
    return esper.component_for_entity(insect, Armor).points
