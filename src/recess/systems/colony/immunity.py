from collections.abc import Sequence

import esper

from recess.components.colony.aim import Means
from recess.components.colony.immune import Immune
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Redirect


class Immunity(Redirect):
    """An attack passes over those who are immune to it."""

    component = Immune

    def redirect(self, scene: Scene, attacker: int, means: Means, place: int, crowd: Sequence[int]) -> Sequence[int]:
        return [insect for insect in crowd if not is_immune(insect, means)]


def is_immune(insect: int, harm: str) -> bool:
    immune = esper.try_component(insect, Immune)
    return immune is not None and harm in immune.to
