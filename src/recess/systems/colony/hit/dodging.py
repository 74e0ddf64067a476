from collections.abc import Sequence

import esper

from recess.components.colony.dodges import Dodges
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Limit


class Dodging(Limit):
    component = Dodges

    def limit(self, scene: Scene, victims: Sequence[int]) -> Sequence[int]:
        hit: list[int] = []
        for victim in victims:
            dodges = esper.try_component(victim, Dodges) if scene.is_on_board(victim) else None
            if dodges is None or len(hit) < dodges.after:
                hit.append(victim)
        return hit
