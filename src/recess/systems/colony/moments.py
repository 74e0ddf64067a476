"""How the rules tell of what has happened, without knowing who listens."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from recess.components.colony.reactions import Reactions, When
from recess.components.common.layers import ANT, BEE, TRASH
from recess.engine.rules import Rule
from recess.engine.scene import Scene


class Moment(NamedTuple):
    when: When
    insect: int
    """To whom it happened."""
    others: Sequence[int] = ()
    """Its attacker, its victims or its blocker."""
    damage: int = 0
    excess: int = 0
    by: Collection[str] = ()
    """The tags of the attack."""
    opponents: Sequence[int] = ()
    """For one who only watches: the others of the one whom it saw."""


class Listener(Rule, ABC):
    @abstractmethod
    def hear(self, scene: Scene, moment: Moment) -> None:
        """What it does in answer goes on `scene.chain`, and so waits until the action is complete."""


def announce(
    scene: Scene,
    when: When,
    insect: int,
    others: Sequence[int] = (),
    damage: int = 0,
    excess: int = 0,
    *,
    by: Collection[str] = (),
) -> None:
    if listeners := scene.rules_of(Listener):
        with scene.chain:  # All hear of it before any answers, since an answer may be the end of the insect.
            for listener in listeners:
                listener.hear(scene, Moment(when, insect, others, damage, excess, by))


def announce_to_all(scene: Scene, when: When) -> None:
    """Something that happens to the whole colony."""
    if scene.rules_of(Listener):
        for side in (TRASH, ANT, BEE):
            for insect, _ in scene.query(side, Reactions):
                if scene.is_on_board(insect):  # Each sets off a chain of its own, which may kill those after it.
                    announce(scene, when, insect)
