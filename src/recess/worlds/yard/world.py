import esper

from recess.components.common.layers import CLASSMATE, TEACHER
from recess.components.yard.match import Bell, Match
from recess.components.yard.pupil import STEP, Grade, Pace, Rota
from recess.content.definitions.grounds import DIRECTIONS, SOLID, walkways
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE, Board
from recess.engine.events import Rang
from recess.engine.rng import Rng
from recess.engine.scene import Rules
from recess.engine.snapshot import Json
from recess.engine.system import Cue
from recess.systems.movement import Movement, blocker
from recess.systems.presence import kind_of, position_of
from recess.systems.trash_pickup import TrashPickup
from recess.systems.yard.bell import Queueing
from recess.systems.yard.confiscating import Confiscating
from recess.systems.yard.grading import Grading, all_graded, grade_of, hand_in, leaders
from recess.systems.yard.minesweeping import Minesweeping
from recess.systems.yard.patrolling import Patrolling
from recess.systems.yard.perks import speed_of
from recess.worlds.world import IllegalMove, SceneWorld
from recess.worlds.yard.mission import keep_tally
from recess.worlds.yard.rivals import route_of, seated
from recess.worlds.yard.setup import populate
from recess.worlds.yard.sight import WAIT
from recess.worlds.yard.state import yard_state

LAST_ROUND = 50_000


class YardWorld(SceneWorld[Yard]):
    goal = "Pocket the best trash, then hand it in to the teacher. Your grade is its worth divided by your IQ."
    # Run once for each step of each classmate, and for the teacher at the end of a round.
    rules = Rules(Confiscating(), Patrolling(), Queueing(), Movement(), Minesweeping(), TrashPickup(), Grading())

    def spectating(self) -> bool:
        self.scene.enter()
        return all_graded(seated()[: self.level.players]) and not self.scene[Match].resting

    def _board(self) -> Board:
        return walkways(self.level.ground)

    def _set_up(self, rng: Rng) -> None:
        self.scene.provide(Match(rng.state))
        populate(self.scene, self.content, self.level)

    def _moves(self) -> list[str]:
        player = seated()[self.scene[Rota].seat]
        return [*(direction for direction in DIRECTIONS if not self._obstacle(player, direction)), WAIT]

    def _play(self, move: str) -> None:
        move, player = move.strip().lower(), seated()[self.scene[Rota].seat]
        if move not in (*DIRECTIONS, WAIT):
            raise IllegalMove(f"The moves are {', '.join(DIRECTIONS)} and {WAIT}.")
        if move != WAIT and (reason := self._obstacle(player, move)):
            raise IllegalMove(reason)
        if self.scene[Match].resting:
            self._change_ends()
        else:
            self._step(player, move)
        classmates, rota = seated(), self.scene[Rota]
        while self._pass_the_turn(classmates) and not self._waits_for_a_person(classmates):
            rival = classmates[rota.seat]
            self._step(rival, route_of(self.level, self.scene, rival, self.scene.rival_rng)[0])
        keep_tally(self.scene, classmates[0])

    def _state(self) -> Json:
        return yard_state(self.content, self.level, self.scene)

    def _obstacle(self, classmate: int, direction: str) -> str | None:
        place = position_of(classmate).place
        if place == NOWHERE:
            return "You have your grade, and can only wait."
        if direction not in self.scene.board.exits[place]:
            (row, col), (down, right) = divmod(place, self.scene.board.width), DIRECTIONS[direction]
            inside = 0 <= row + down < len(self.level.ground) and 0 <= col + right < self.scene.board.width
            if inside and self.level.ground[row + down][col + right] in SOLID:
                return "There is no way through that."
            return "That is a wall. Use the door." if inside else "That is the edge of the yard."
        other = blocker(self.scene, self.scene.board.exits[place][direction], CLASSMATE, TEACHER)
        if other is None:
            return None
        return f"{self.content.things(position_of(other).layer)[kind_of(other)].name} is in the way."

    def _step(self, classmate: int, move: str) -> None:
        esper.component_for_entity(classmate, Pace).energy -= STEP
        if (place := position_of(classmate).place) != NOWHERE:
            self.scene.run(Cue(CLASSMATE, {classmate}, [([classmate], self.scene.board.exits[place].get(move, place))]))

    def _waits_for_a_person(self, classmates: list[int]) -> bool:
        """One who is graded is passed over. When all are, the first plays each round out with a wait."""
        seat, players = self.scene[Rota].seat, classmates[: self.level.players]
        return seat == 0 if all_graded(players) else seat < len(players) and not all_graded([players[seat]])

    def _pass_the_turn(self, classmates: list[int]) -> bool:
        """Move on to the next seat with the energy for a step, ending rounds on the way. False if the leg is over."""
        rota, first = self.scene[Rota], len(self.scene[Match].earlier) % len(classmates)
        while esper.component_for_entity(classmates[rota.seat], Pace).energy < STEP:
            rota.seat = (rota.seat + 1) % len(classmates)
            if rota.seat == first:
                self._end_round(classmates)
                if all_graded(classmates):
                    rota.seat = 0
                    return False
        return True

    def _end_round(self, classmates: list[int]) -> None:
        scene, clock = self.scene, self.scene.clock
        scene.run(Cue(TEACHER, scene.layers[TEACHER].members.copy(), []))
        clock.turn += 1
        for classmate in classmates:
            pace, graded = esper.component_for_entity(classmate, Pace), esper.has_component(classmate, Grade)
            pace.energy += STEP if graded else speed_of(classmate)
            if clock.turn - scene[Match].began >= LAST_ROUND and not graded:
                hand_in(scene, classmate, worth=0)
        if not all_graded(classmates):
            scene.events += [Rang()] * (Bell in scene and scene[Bell].rings == clock.turn)
        elif len(scene[Match].earlier) + 1 < self.level.legs:
            scene[Match].resting = True
        else:
            won = set(leaders(scene, classmates)).intersection(classmates[: self.level.players])
            clock.outcome = "won" if won else "lost"

    def _change_ends(self) -> None:
        scene, match = self.scene, self.scene[Match]
        match.earlier += (tuple(grade_of(scene, classmate) for classmate in seated()),)
        match.began, match.resting = scene.clock.turn, False
        populate(scene, self.content, self.level)
