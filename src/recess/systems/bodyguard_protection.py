"""Who shares a place, and who takes a hit.

A guard can die between two stings of one turn, so this is no pass of its own: targeting asks it at every hit.
"""

from collections.abc import Sequence

import esper

from recess.components.container import Container
from recess.engine.scene import Scene
from recess.engine.system import Cue, System


class BodyguardProtection(System):
    """A container stands first in its place, and its guest second."""

    component = Container

    def process(self, scene: Scene, cue: Cue) -> None:
        """Nothing is left to do in turn."""

    @staticmethod
    def has_room(occupants: Sequence[int], *, for_container: bool) -> bool:
        if not occupants:
            return True
        return len(occupants) == 1 and esper.has_component(occupants[0], Container) != for_container

    @staticmethod
    def exposed(occupants: Sequence[int], attacker: int) -> Sequence[int]:
        """Those of one layer and place whom an attack can hit. A guard and its guest never hit each other."""
        if not esper.has_component(occupants[0], Container):
            return occupants
        return () if attacker in occupants else occupants[:1]
