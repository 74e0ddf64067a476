import esper

from recess.components.colony import INWARD, OUTWARD
from recess.components.flies import Flies
from recess.components.trait import ANT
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
        all_act, places, steps = cue.acting.issuperset, layer.places, cue.steps
        all_fly = Flies in (layer.common_types or ())
        for place in sorted(places):
            party, clear = places[place], place not in ants or blocker(scene, place, ANT) is None
            if (clear and all_fly and all_act(party)) or (party := _able(party, cue, clear)):
                steps.append((party, exits[place][INWARD]))


def _able(bees: list[int], cue: Cue, clear: bool) -> list[int]:
    fliers = ((bee, esper.try_component(bee, Flies)) for bee in bees if bee in cue.acting)
    return [bee for bee, flies in fliers if flies and (clear or flies.past_blockers)]
