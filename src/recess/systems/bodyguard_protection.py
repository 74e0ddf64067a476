from collections.abc import Sequence

from recess.components.colony.aim import Means
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Redirect


class BodyguardProtection(Redirect):
    """A guest cannot be picked as a victim, which leaves its container to take the hit.

    Nor does a guest ever hit its own container. This is a stage of every hit and not a step of the turn, because a
    guard can die between two stings.
    """

    component = Container

    def redirect(self, scene: Scene, attacker: int, means: Means, place: int, crowd: Sequence[int]) -> Sequence[int]:
        ants = scene.at(ANT, place)
        if len(ants) < 2:
            return crowd
        guard, guest = ants  # Only these two can share a place, and the container stands first.
        spared = {guest}
        if attacker == guest:
            spared.add(guard)
        return [insect for insect in crowd if insect not in spared]
