"""Who shares a place, and who takes a hit.

A guard can die between two stings of one turn, so this is no pass of its own: targeting asks it at every hit.
"""

from collections.abc import Sequence

import esper

from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.presence import position_of


class BodyguardProtection(System):
    """A container stands first in its place, and its guest second."""

    component = Container

    def process(self, scene: Scene, cue: Cue) -> None:
        """Nothing is left to do in turn."""

    @staticmethod
    def has_room(occupants: Sequence[int], *, for_container: bool) -> bool:
        return len(occupants) == 1 and esper.has_component(occupants[0], Container) != for_container

    @staticmethod
    def exposed(occupants: Sequence[int], attacker: int) -> Sequence[int]:
        """Those of one place whom an attack can hit. A guard and its guest never hit each other."""
        if not esper.has_component(occupants[0], Container):
            return occupants
        guest = [each for each in occupants[1:2] if position_of(each).layer == ANT]
        return occupants[1 + len(guest) :] if attacker in guest else [occupants[0], *occupants[1 + len(guest) :]]
