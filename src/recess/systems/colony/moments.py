"""How the rules tell of what has happened, without knowing who listens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from recess.components.colony.reactions import When
from recess.engine.rules import Rule
from recess.engine.scene import Scene


class Moment(NamedTuple):
    when: When
    insect: int
    """To whom it happened."""
    others: Sequence[int] = ()
    """Its attacker, its victims or its blocker."""
    damage: int = 0


class Listener(Rule, ABC):
    @abstractmethod
    def hear(self, scene: Scene, moment: Moment) -> None:
        """What it does in answer goes on `scene.chain`, and so waits until the action is complete."""


def announce(scene: Scene, when: When, insect: int, others: Sequence[int] = (), damage: int = 0) -> None:
    for listener in scene.rules_of(Listener):
        with scene.chain:
            listener.hear(scene, Moment(when, insect, others, damage))
