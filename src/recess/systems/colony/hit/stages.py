"""The ways for a rule to take part in a hit. Subclass one, and list it in the colony's `RULES`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from recess.components.colony.aim import Weapon
from recess.components.colony.attack import Attack
from recess.engine.rules import Rule
from recess.engine.scene import Scene


@dataclass(slots=True)
class Hit:
    attacker: int
    victim: int
    weapon: Attack
    damage: int
    has_effects: bool = True
    """Those on its victim, that is."""
    excess: int = 0
    """Of a hit that has killed: the damage that it did not need."""


class Redirect(Rule, ABC):
    @abstractmethod
    def redirect(self, scene: Scene, attacker: int, weapon: Weapon, place: int, crowd: Sequence[int]) -> Sequence[int]:
        """Given those of one place whom an attack or a bite could land on, those whom it now can."""


class Limit(Rule, ABC):
    @abstractmethod
    def limit(self, scene: Scene, victims: Sequence[int]) -> Sequence[int]:
        """Given all whom one attack would land on, in order, those whom it does."""


class DamageModifier(Rule, ABC):
    @abstractmethod
    def modify(self, scene: Scene, hit: Hit) -> None:
        """Change `hit.damage`, as the modifiers before this one left it, or its victim. One that only slows has 0."""


class Effect(Rule):
    """Carries out one key of `Effects`, for the weapons that use it."""

    key: ClassVar[str]


class VictimEffect(Effect, ABC):
    @abstractmethod
    def apply(self, scene: Scene, hit: Hit) -> None:
        """On each victim that has survived the damage."""


class PlaceEffect(Effect, ABC):
    @abstractmethod
    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int, target: int | None) -> None:
        """Once for each target, dead or alive, and each place that is aimed at. The fallen have left the board."""


class OwnerEffect(Effect, ABC):
    @abstractmethod
    def apply(self, scene: Scene, attacker: int, weapon: Attack, target: int | None) -> None:
        """Once, and last, with the first target."""


class OnAttack(Rule, ABC):
    @abstractmethod
    def react(self, scene: Scene, attacker: int) -> None:
        """An attack or a bite has found a target."""


class OnDeath(Rule, ABC):
    @abstractmethod
    def react(self, scene: Scene, fallen: int) -> None:
        """Its armor has run out. It is off the board, but still has its components."""
