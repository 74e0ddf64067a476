"""A yard of two players as one of them sees it, so that a bot that was written for one player can take either seat."""

from dataclasses import replace
from typing import Self

from recess.bots import strategies
from recess.bots.bot import Bot
from recess.content.definitions.yard import Yard
from recess.engine.events import Ended, Event
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_yard
from recess.state.common import Outcome
from recess.state.yard import YardState

PLAYER = 0
RIVAL = 1


def in_seat(bot: Bot, seat: int) -> Bot:
    return replace(bot, choose=lambda game: bot.choose(SeatView(game, seat)))


def seat_to_step(game: Game) -> int:
    return as_yard(game.state())["seat"]


class SeatView(Game):
    """Like a yard of one player, who is the first classmate. For playing ahead, a built-in bot takes the other seat."""

    def __init__(self, game: Game, seat: int) -> None:
        """It shares the game's position, so clone it to play ahead."""
        vars(self).update(vars(game))
        self._seat = seat

    @property
    def outcome(self) -> Outcome | None:
        return super().outcome and self.state()["outcome"]

    def state(self) -> YardState:
        state = as_yard(super().state())
        own = state["classmates"].pop(self._seat)
        state["classmates"].insert(0, own)
        state["seat"] = 0
        state["players"] = 1
        if state["outcome"]:
            state["outcome"] = "won" if own["winner"] else "lost"
        if self._seat != PLAYER:
            state["challenge"] = None
        return state

    def apply(self, move: str) -> list[Event]:
        events = super().apply(move) + self._play_the_other_seat()
        if outcome := self.outcome:
            events[-1] = Ended(outcome)
        return events

    def again(self, seed: int | None = None) -> Self:
        fresh = super().again(seed)
        fresh._play_the_other_seat()
        return fresh

    def _play_the_other_seat(self) -> list[Event]:
        events: list[Event] = []
        while not self.outcome and (seat := as_yard(super().state())["seat"]) != self._seat:
            events += super().apply(self._stand_in_move(seat))
        return events

    def _stand_in_move(self, seat: int) -> str:
        level = self.definition
        assert isinstance(level, Yard)
        bot = level.rivals or self.content.classmates[level.classmates[seat]].bot
        rng = Rng.stream(self.seed, f"stand-in for move {len(self.history)}")
        choose = strategies(self.content, self.world)[bot](rng, 1)
        return choose(SeatView(self, seat))
