"""What a bot is."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.luck import Luck
from recess.game import Game

Choose = Callable[[Game], str]
Strategy = Callable[[Luck], Choose]
"""Makes a player for one game."""


@dataclass(frozen=True)
class Bot:
    name: str
    choose: Choose
