from recess.components.colony.resources import EndlessHive, Larder, Tally
from recess.components.common.layers import ANT, BEE, GROUND, TRASH
from recess.content.definitions.colony import Colony
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.state.colony import ColonyState
from recess.systems.colony.endless import plan_waves
from recess.systems.colony.moments import announce_to_all
from recess.systems.colony.royalty import check_the_throne
from recess.systems.colony.siege import send_waves, verdict
from recess.worlds.colony.orders import END, Orders
from recess.worlds.colony.rules import RULES
from recess.worlds.colony.setup import populate
from recess.worlds.colony.state import colony_state
from recess.worlds.scene_world import SceneWorld
from recess.worlds.world import IllegalMove


class ColonyWorld(SceneWorld[Colony]):
    goal = "Beat every bee before one reaches the queen. Point at any ant or bee to see what it does."
    rules = RULES

    def _board(self) -> Board:
        return self.level.board

    def _set_up(self, rng: Rng) -> None:
        populate(self.content, self.scene, self.level, rng)

    def _moves(self) -> list[str]:
        return [*self._orders().legal(), END]

    def _play(self, move: str) -> None:
        match move.lower().split():
            case ["end"]:
                self._end_turn()
            case ["deploy", kind, tunnel, place]:
                self._orders().deploy(kind, tunnel, place)
            case ["remove", tunnel, place]:
                self._orders().remove(tunnel, place)
            case _:
                raise IllegalMove(f'The moves are "deploy ANT TUNNEL PLACE", "remove TUNNEL PLACE" and "{END}".')

    def _state(self) -> ColonyState:
        return colony_state(self.content, self.level, self.scene)

    def _end_turn(self) -> None:
        scene = self.scene
        if scene.occupied(TRASH):
            scene.process(TRASH)
        scene.process(ANT)
        scene.process(BEE)
        if scene.occupied(GROUND):
            scene.process(GROUND)
        announce_to_all(scene, "turn-ends")
        send_waves(scene)
        scene.clock.turn += 1
        if endless := scene.resources.get(EndlessHive):
            plan_waves(scene, endless, len(self.level.rows))
        scene.resources[Tally].this_turn = ()
        if self.level.larder is not None:
            larder = scene.resources[Larder]
            larder.food = min(larder.food, self.level.larder)
        check_the_throne(scene)
        scene.clock.outcome = verdict(scene, self.level.dawn)

    def _orders(self) -> Orders:
        return Orders(self.content, self.level, self.scene)
