"""The moments that come with an action itself. These systems announce them, and `reacting` answers."""

from recess.components.blocks_path import BlocksPath
from recess.components.colony.reactions import Reactions
from recess.components.common.layers import ANT, BEE
from recess.components.position import Position
from recess.engine.scene import AfterTick, Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.flying import blockers_at
from recess.systems.colony.moments import announce


class TakingTurns(System):
    component = Reactions

    def process(self, scene: Scene, tick: Tick) -> None:
        for insect, _ in tick.query(Reactions):
            announce(scene, "turn", insect)


class MeetingBlockers(System):
    """A bee that gets away from its blocker has had its action."""

    component = Reactions

    def process(self, scene: Scene, tick: Tick) -> None:
        if tick.layer != BEE:
            return
        for bee, _, position in tick.query(Reactions, Position, at=scene.places_with(ANT, BlocksPath)):
            place = position.place
            if blockers := blockers_at(scene, place):
                announce(scene, "blocked", bee, blockers[:1])
            if position.place != place:
                tick.interrupt(bee)


class NearingTheQueen(System):
    """A bee's last step can still be stopped: it is not taken by one who is killed, pushed or stunned."""

    component = Reactions

    def process(self, scene: Scene, tick: Tick) -> None:
        for bee, goal in list(tick.steps.items()):
            if goal in scene.board.dead_ends and bee in tick.steps:
                announce(scene, "gets-through", bee)


class HavingMoved(AfterTick):
    component = Reactions

    def finish(self, scene: Scene, tick: Tick) -> None:
        for bee in tick.moved:
            if scene.is_on_board(bee):  # Each step sets off a chain of its own, which may kill those after it.
                announce(scene, "moves", bee)
