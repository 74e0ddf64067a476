"""What a bot is."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.rng import Rng
from recess.game import Game

Choose = Callable[[Game], str]
Strategy = Callable[[Rng], Choose]
"""Makes a player for one game."""


@dataclass(frozen=True)
class Bot:
    name: str
    choose: Choose
