from collections.abc import Sequence

from recess.components.colony.aim import Weapon
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Redirect


class BodyguardProtection(Redirect):
    """A hit that is meant for a guest goes to its container.

    Nor does a guest ever hit its own container. This is a stage of every hit and not a step of the turn, because a
    guard can die between two stings.
    """

    component = Container

    def redirect(self, scene: Scene, attacker: int, weapon: Weapon, place: int, crowd: Sequence[int]) -> Sequence[int]:
        ants = scene.at(ANT, place)
        if len(ants) < 2 or weapon.passes_guards:
            return crowd
        guard, guest = ants  # Only these two can share a place, and the container stands first.
        if attacker == guest:
            return [insect for insect in crowd if insect not in ants]
        return list(dict.fromkeys(guard if insect == guest else insect for insect in crowd))
