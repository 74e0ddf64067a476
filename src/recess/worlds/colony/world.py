from recess.components.colony.resources import EndlessHive, Tally
from recess.components.common.layers import ANT, BEE, GROUND, TRASH
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.content.level_patches import as_played_in
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.state.colony import ColonyState
from recess.systems.colony.breaching import check_the_throne
from recess.systems.colony.endless import plan_waves
from recess.systems.colony.larder import restock
from recess.systems.colony.moments import announce_to_all
from recess.systems.colony.siege import send_waves, verdict
from recess.worlds.colony.draws import drawn
from recess.worlds.colony.orders import END, Orders
from recess.worlds.colony.rules import RULES
from recess.worlds.colony.setup import populate
from recess.worlds.colony.state import colony_state
from recess.worlds.scene_world import SceneWorld
from recess.worlds.world import IllegalMove


class ColonyWorld(SceneWorld[Colony]):
    rules = RULES

    def __init__(self, content: Content, level: Colony, seed: int) -> None:
        content = as_played_in(level, content)
        super().__init__(content, drawn(content, level, seed), seed)
        self.goal = f"{_goal_of(level)} Point at any ant or bee to see what it does."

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
            case ["evict", tunnel, place] if self.level.evict:
                self._orders().evict(tunnel, place)
            case _:
                evict = ', "evict TUNNEL PLACE"' if self.level.evict else ""
                raise IllegalMove(f'The moves are "deploy ANT TUNNEL PLACE", "remove TUNNEL PLACE"{evict} and "{END}".')

    def _state(self) -> ColonyState:
        return colony_state(self.content, self.level, self.scene)

    def _end_turn(self) -> None:
        scene = self.scene
        if self.level.waves_first:
            send_waves(scene)
        if scene.occupied(TRASH):
            scene.process(TRASH)
        scene.process(ANT)
        scene.process(BEE)
        if scene.occupied(GROUND):
            scene.process(GROUND)
        announce_to_all(scene, "turn-ends")
        if not self.level.waves_first:
            send_waves(scene)
        scene.clock.turn += 1
        if endless := scene.resources.get(EndlessHive):
            plan_waves(scene, endless, len(self.level.rows))
        scene.resources[Tally].this_turn = ()
        restock(scene, self.level.income, self.level.larder)
        check_the_throne(scene)
        scene.clock.outcome = verdict(scene, self.level.dawn)

    def _orders(self) -> Orders:
        return Orders(self.content, self.level, self.scene)


def _goal_of(level: Colony) -> str:
    if level.hearts and level.dawn:
        return "Hold out until dawn. Each bee that reaches the queen takes a heart."
    if level.hearts:
        return "Beat the bees before they have taken every heart."
    if level.dawn:
        return "Keep every bee from the queen until dawn."
    return "Beat every bee before one reaches the queen."
