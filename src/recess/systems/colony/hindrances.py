"""The statuses that take an insect's actions away."""

import esper

from recess.components.colony.effects import FRIGHT, SLOW, STUN
from recess.components.colony.flies import Flies
from recess.components.colony.resources import OUTWARD
from recess.components.common.statuses import Statuses
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.common.statuses import count_down, has_status


class Hindering(System):
    """A slowed insect loses every other turn, a stunned one an action, and a frightened one flees in place of it.

    Only the first of these that applies is counted down: a turn lost to slowness uses up no stun.
    """

    component = Statuses

    def process(self, scene: Scene, tick: Tick) -> None:
        for insect, statuses in tick.query(Statuses):
            if tick.number == 0:  # Slowness goes by whole turns, however many actions they have.
                is_slow = count_down(insect, SLOW)
                statuses.dawdled = is_slow and not statuses.dawdled
            if statuses.dawdled:
                tick.actors.remove(insect)
            elif has_status(insect, STUN):
                count_down(insect, STUN)
                tick.actors.remove(insect)
            elif has_status(insect, FRIGHT):
                count_down(insect, FRIGHT)
                tick.actors.remove(insect)
                _flee(scene, tick, insect)


def _flee(scene: Scene, tick: Tick, insect: int) -> None:
    """One that cannot fly, or has the hive at its back, only cowers."""
    exits = scene.board.exits[position_of(insect).place]
    if esper.has_component(insect, Flies) and OUTWARD in exits:
        tick.steps[insect] = exits[OUTWARD]
