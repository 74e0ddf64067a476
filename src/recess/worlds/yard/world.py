import esper

from recess.components.pupil import STEP, Grade, Grades, Pace, Rota, Seat
from recess.components.trait import CLASSMATE, TEACHER, TRASH
from recess.content.definitions.grounds import DIRECTIONS, walkways
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE, Board
from recess.engine.luck import Luck
from recess.engine.scene import Rules
from recess.engine.snapshot import Json
from recess.engine.system import Cue
from recess.systems.grading import Grading, hand_in, winners
from recess.systems.movement import Movement, blocker
from recess.systems.perks import speed_of
from recess.systems.presence import kind_of, position_of
from recess.systems.trash_pickup import TrashPickup
from recess.worlds.world import IllegalMove, SceneWorld
from recess.worlds.yard.policies import POLICIES, WAIT, Sight, still
from recess.worlds.yard.setup import populate
from recess.worlds.yard.state import seated, yard_state

LAST_ROUND = 50_000
PLAYER = 0


class YardWorld(SceneWorld[Yard]):
    goal = "Pocket the best trash, then hand it in to the teacher. Your grade is its worth divided by your IQ."

    # Run once for each step of each classmate.
    rules = Rules(Movement(), TrashPickup(), Grading())

    def spectating(self) -> bool:
        self.scene.enter()
        return esper.has_component(seated()[PLAYER], Grade)

    def _board(self) -> Board:
        return walkways(self.level.ground)

    def _set_up(self, luck: Luck) -> None:
        populate(self.scene, self.content, self.level, luck)

    def _moves(self) -> list[str]:
        player = seated()[self.scene[Rota].seat]
        return [*(direction for direction in DIRECTIONS if not self._obstacle(player, direction)), WAIT]

    def _play(self, move: str) -> None:
        move, classmates, rota = move.strip().lower(), seated(), self.scene[Rota]
        if move not in (*DIRECTIONS, WAIT):
            raise IllegalMove(f"The moves are {', '.join(DIRECTIONS)} and {WAIT}.")
        if move != WAIT and (reason := self._obstacle(classmates[rota.seat], move)):
            raise IllegalMove(reason)
        self._step(classmates[rota.seat], move)
        while self._pass_the_turn(classmates) and rota.seat != PLAYER:
            rival = classmates[rota.seat]
            self._step(rival, self._choice(rival, player=classmates[PLAYER]))

    def _state(self) -> Json:
        return yard_state(self.content, self.level, self.scene)

    def _obstacle(self, classmate: int, direction: str) -> str | None:
        place = position_of(classmate).place
        if place == NOWHERE:
            return "You have your grade, and can only wait."
        if direction not in self.scene.board.exits[place]:
            (row, col), (down, right) = divmod(place, self.scene.board.width), DIRECTIONS[direction]
            inside = 0 <= row + down < len(self.level.ground) and 0 <= col + right < self.scene.board.width
            return "That is a wall. Use the door." if inside else "That is the edge of the yard."
        other = blocker(self.scene, self.scene.board.exits[place][direction], CLASSMATE, TEACHER)
        if other is None:
            return None
        return f"{self.content.things(position_of(other).layer)[kind_of(other)].name} is in the way."

    def _step(self, classmate: int, move: str) -> None:
        esper.component_for_entity(classmate, Pace).energy -= STEP
        if (place := position_of(classmate).place) != NOWHERE:
            self.scene.run(Cue(CLASSMATE, {classmate}, [([classmate], self.scene.board.exits[place].get(move, place))]))

    def _choice(self, rival: int, player: int) -> str:
        if (place := position_of(rival).place) == NOWHERE:
            return WAIT
        scene, bot = self.scene, esper.component_for_entity(rival, Seat).bot
        teachers, trash = scene.layers[TEACHER].places, scene.layers[TRASH].places.keys()
        desk, start = scene.holders(TEACHER, Grades)[0][1].desk, position_of(player).place
        awaited = start == NOWHERE
        if POLICIES[bot] is still and not awaited:
            statues = {position_of(each).place for each, seat in scene.holders(CLASSMATE, Seat) if seat.bot == bot}
            awaited = scene.board.route(start, {*trash, *desk}, {*statues, *teachers}) is None
        sight = Sight(scene.board, place, {*scene.layers[CLASSMATE].places, *teachers}, trash, desk, awaited)
        return POLICIES[bot](sight, scene.whim)

    def _pass_the_turn(self, classmates: list[int]) -> bool:
        """Move on to the next seat with the energy for a step, ending rounds on the way. False if the game is over."""
        rota = self.scene[Rota]
        while esper.component_for_entity(classmates[rota.seat], Pace).energy < STEP:
            rota.seat = (rota.seat + 1) % len(classmates)
            if rota.seat == 0:
                self._end_round(classmates)
                if self.outcome:
                    return False
        return True

    def _end_round(self, classmates: list[int]) -> None:
        clock = self.scene.clock
        clock.turn += 1
        for classmate in classmates:
            graded = esper.has_component(classmate, Grade)
            esper.component_for_entity(classmate, Pace).energy += STEP if graded else speed_of(classmate)
            if clock.turn >= LAST_ROUND and not graded:
                hand_in(self.scene, classmate, worth=0)
        if best := winners(classmates):
            clock.outcome = "won" if classmates[PLAYER] in best else "lost"
