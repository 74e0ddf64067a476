import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.match import Match
from recess.components.yard.pupil import STEP, Pace, TurnOrder
from recess.content.definitions.yard import Yard
from recess.content.definitions.yard_ground import DIRECTIONS, SOLID, walkways
from recess.engine.board import NOWHERE, Board
from recess.engine.entities import kind_of, position_of
from recess.engine.rng import Rng
from recess.state.yard import SWAP, YardState
from recess.systems.yard.grading import all_graded, grade_of, is_graded
from recess.systems.yard.people import blocker, seated
from recess.text import listed
from recess.worlds.scene_world import SceneWorld
from recess.worlds.world import IllegalMove
from recess.worlds.yard.mission import keep_tally
from recess.worlds.yard.rivals import looks_for_a_route, route_of
from recess.worlds.yard.rounds import pass_the_turn
from recess.worlds.yard.rules import RULES
from recess.worlds.yard.setup import populate
from recess.worlds.yard.sight import WAIT
from recess.worlds.yard.state import yard_state
from recess.worlds.yard.swaps import play_swap, swap_moves


class YardWorld(SceneWorld[Yard]):
    goal = "Pocket the best trash, then hand it in to the teacher. Your grade is its worth divided by your IQ."
    rules = RULES

    def spectating(self) -> bool:
        with self.scene.esper_world:
            return all_graded(self._players()) and not self.scene.resources[Match].resting

    def _board(self) -> Board:
        return walkways(self.level.ground)

    def _set_up(self, rng: Rng) -> None:
        self.scene.resources.add(Match(rng.state))
        populate(self.scene, self.content, self.level)

    def _moves(self) -> list[str]:
        player = self._next_to_step()
        open_ways = [direction for direction in DIRECTIONS if not self._obstacle(player, direction)]
        return [*open_ways, WAIT, *swap_moves(self.scene, player)]

    def _play(self, move: str) -> None:
        scene = self.scene
        move = move.strip().lower()
        player = self._next_to_step()
        if self.level.swaps and move.startswith(SWAP):
            play_swap(scene, player, move)
            return
        if move not in (*DIRECTIONS, WAIT):
            swaps = [f"{SWAP} POCKET"] if self.level.swaps else []
            raise IllegalMove(f"The moves are {listed([*DIRECTIONS, WAIT, *swaps])}.")
        if move != WAIT and (reason := self._obstacle(player, move)):
            raise IllegalMove(reason)
        if scene.resources[Match].resting:
            self._begin_next_leg()
        else:
            self._step(player, move)
        while pass_the_turn(scene, self.level) and not self._waits_for_a_person():
            rival = self._next_to_step()
            scene.count_work(looks_for_a_route(self.level, scene, rival), rival, "bot")
            route = route_of(self.level, scene, rival, scene.rival_rng)
            self._step(rival, route[0])
        keep_tally(scene, self._players()[0])

    def _state(self) -> YardState:
        return yard_state(self.content, self.level, self.scene)

    def _players(self) -> list[int]:
        return seated(self.scene)[: self.level.players]

    def _next_to_step(self) -> int:
        return seated(self.scene)[self.scene.resources[TurnOrder].seat]

    def _obstacle(self, classmate: int, direction: str) -> str | None:
        place = position_of(classmate).place
        if place == NOWHERE:
            return "You have your grade, and can only wait."
        exits = self.scene.board.exits[place]
        if direction not in exits:
            return self._why_no_exit(place, direction)
        other = blocker(self.scene, exits[direction], CLASSMATE, TEACHER)
        if other is None:
            return None
        return f"{self.content.things(position_of(other).layer)[kind_of(other)].name} is in the way."

    def _why_no_exit(self, place: int, direction: str) -> str:
        ground = self.level.ground
        row, col = divmod(place, self.scene.board.width)
        down, right = DIRECTIONS[direction]
        if not (0 <= row + down < len(ground) and 0 <= col + right < self.scene.board.width):
            return "That is the edge of the yard."
        if ground[row + down][col + right] in SOLID:
            return "There is no way through that."
        return "That is a wall. Use the door."

    def _step(self, classmate: int, move: str) -> None:
        esper.component_for_entity(classmate, Pace).energy -= STEP
        place = position_of(classmate).place
        if place != NOWHERE:
            goal = self.scene.board.exits[place].get(move, place)
            self.scene.process(CLASSMATE, steps={classmate: goal})

    def _waits_for_a_person(self) -> bool:
        """One who is graded is passed over. When all are, the first plays each round out with a wait."""
        players = self._players()
        classmate = self._next_to_step()
        if all_graded(players):
            return classmate == players[0]
        return classmate in players and not is_graded(classmate)

    def _begin_next_leg(self) -> None:
        scene = self.scene
        match = scene.resources[Match]
        grades = tuple(grade_of(scene, classmate) for classmate in seated(scene))
        match.earlier += (grades,)
        match.began = scene.clock.turn
        match.resting = False
        populate(scene, self.content, self.level)
