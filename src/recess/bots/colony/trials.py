"""Playing a plan out on a copy of the game whose luck is drawn anew, and what that costs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from recess.bots.colony.moves import cards_in
from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Plan, turn_for
from recess.bots.colony.practice import Practice
from recess.content.problems import TooMuchWork
from recess.game import Game, IllegalMove
from recess.state import as_colony
from recess.worlds.colony.orders import END

_TURNS_AFTER_THE_LAST_WAVE = 30
_INSECTS_A_MOVE = 5
_ORDERS_A_MOVE = 4


@dataclass
class Effort:
    """It is counted in moves and not in seconds, so that a seed gives the same game on every machine.

    Ending a turn and copying a game count for more on a crowded board.
    """

    spent: int = 0

    def count_board(self, outlook: Outlook) -> None:
        self.spent += 2 + (len(outlook.state["ants"]) + len(outlook.state["bees"])) // _INSECTS_A_MOVE


@dataclass
class TurnStart:
    outlook: Outlook
    game: Game | None = None
    """Kept once a trial has branched off here. Nobody moves in it."""


@dataclass
class Trial:
    positions: list[TurnStart]
    turns: list[list[str]] = field(default_factory=list)
    """The moves that were asked for in each position but the last."""
    spent: list[int] = field(default_factory=list)
    """The food that they cost."""

    @property
    def end(self) -> Outlook:
        return self.positions[-1].outlook

    def cards_played(self) -> list[str]:
        """In order, and each as often as it was asked for."""
        return cards_in(move for turn in self.turns for move in turn)

    def first_position(self) -> Game:
        """A copy, with this trial's luck."""
        game = self.positions[0].game
        assert game, "a trial begins with one"
        return game.clone()


class Trials:
    """Those that start from one position."""

    def __init__(self, game: Game, practice: Practice, effort: Effort, longest: int) -> None:
        """`longest` is the effort after which a trial is broken off."""
        self.start = Outlook(as_colony(game.state()))
        self.practice = practice
        self.last_wave = max([game.turn, *(wave["turn"] for wave in self.start.state["waves"])])
        self.horizon = self.last_wave + self.start.length
        if not self.start.state["endless"]:
            self.horizon += _TURNS_AFTER_THE_LAST_WAVE
        self._game = game
        self._effort = effort
        self._longest = longest

    def blank(self, seed: int) -> Trial:
        """One with this luck that has not begun."""
        self._effort.count_board(self.start)
        return Trial([TurnStart(self.start, self._game.clone(seed=seed))])

    def play(self, plan: Plan, like: Trial) -> Trial:
        """With the luck of another trial. As far as the plan makes that one's moves, they are not played again."""
        same = 0
        while same < len(like.turns) and self._moves(plan, like.positions[same].outlook)[0] == like.turns[same]:
            same += 1
        if same and same == len(like.turns):
            return like
        trial = Trial(like.positions[: same + 1], like.turns[:same], like.spent[:same])
        game = self._game_at_the_end_of(trial)
        stop = self._effort.spent + self._longest
        with suppress(TooMuchWork):  # Such a plan gets no further.
            while not (game.outcome or self._is_futile(trial) or self._effort.spent > stop):
                moves, spent = self._moves(plan, trial.end)
                self._make(game, moves, trial.end)
                trial.turns.append(moves)
                trial.spent.append(spent)
                trial.positions.append(TurnStart(Outlook(as_colony(game.state()))))
        return trial

    def _moves(self, plan: Plan, outlook: Outlook) -> tuple[list[str], int]:
        self._effort.spent += 1 + len(plan) // _ORDERS_A_MOVE
        turn = turn_for(plan, outlook, self.practice)
        return turn.moves, turn.spent

    def _make(self, game: Game, moves: Sequence[str], outlook: Outlook) -> None:
        self._effort.spent += len(moves)
        self._effort.count_board(outlook)
        for move in moves:
            with suppress(IllegalMove):
                game.apply(move)
        if not game.outcome:
            game.apply(END)

    def _game_at_the_end_of(self, trial: Trial) -> Game:
        """A copy, from the nearest game that was kept."""
        last = trial.positions[-1]
        if last.game is None:
            kept = max(number for number, position in enumerate(trial.positions) if position.game)
            last.game = self._copy_of(trial.positions[kept])
            for position, moves in zip(trial.positions[kept:], trial.turns[kept:], strict=False):
                self._make(last.game, moves, position.outlook)
        return self._copy_of(last)

    def _copy_of(self, position: TurnStart) -> Game:
        assert position.game
        self._effort.count_board(position.outlook)
        return position.game.clone()

    def _is_futile(self, trial: Trial) -> bool:
        """Past the horizon, or in a stalemate that no dawn will end."""
        end = trial.end
        if end.turn >= self.horizon:
            return True
        if end.turn < self.last_wave + 2 * end.length or end.state["dawn"]:
            return False
        return trial.positions[-end.length].outlook.armor_left() <= end.armor_left()
