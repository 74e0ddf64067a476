"""The ways for a rule to take part in a hit. Subclass one, and list it in the colony's `RULES`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from recess.components.colony.aim import Attack, Means
from recess.engine.rules import Rule
from recess.engine.scene import Scene


@dataclass(slots=True)
class Hit:
    attacker: int
    victim: int
    weapon: Attack
    damage: int


class Redirect(Rule, ABC):
    @abstractmethod
    def redirect(self, scene: Scene, attacker: int, means: Means, place: int, crowd: Sequence[int]) -> Sequence[int]:
        """Given those of one place whom an attack or a bite could land on, those whom it now can."""


class DamageModifier(Rule, ABC):
    @abstractmethod
    def modify(self, scene: Scene, hit: Hit) -> None:
        """Change `hit.damage`, as the modifiers before this one left it. A weapon that only slows has 0."""


class OnAttack(Rule, ABC):
    @abstractmethod
    def react(self, scene: Scene, attacker: int) -> None:
        """An attack or a bite has found a target."""


class OnDeath(Rule, ABC):
    @abstractmethod
    def react(self, scene: Scene, fallen: int) -> None:
        """Its armor has run out. It is off the board, but still has its components."""
