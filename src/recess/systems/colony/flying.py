import esper

from recess.components.colony.flies import Flies, Grounded
from recess.components.colony.resources import INWARD, OUTWARD
from recess.components.common.layers import ANT
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.movement import blocker
from recess.systems.presence import position_of


class Flying(System):
    """Every bee whose way is clear queues a step toward the queen, and every frightened one a step back."""

    component = Flies

    def process(self, scene: Scene, cue: Cue) -> None:
        layer, ants, exits = scene.layers[cue.layer], scene.layers[ANT].places, scene.board.exits
        for bee in cue.fleeing:
            if bee in layer.members and esper.has_component(bee, Flies) and OUTWARD in exits[position_of(bee).place]:
                cue.steps.append(([bee], exits[position_of(bee).place][OUTWARD]))
        places, acting, steps = layer.places, cue.acting, cue.steps
        all_fly = Grounded not in layer.component_types
        for place in sorted(places):
            party, clear = places[place], place not in ants or blocker(scene, place, ANT) is None
            if (clear and all_fly and acting.issuperset(party)) or (party := _able(party, cue, clear)):
                steps.append((party, exits[place][INWARD]))


def _able(bees: list[int], cue: Cue, clear: bool) -> list[int]:
    return [
        bee
        for bee in bees
        if bee in cue.acting and (flies := esper.try_component(bee, Flies)) and (clear or flies.past_blockers)
    ]
