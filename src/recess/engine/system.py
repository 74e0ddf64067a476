"""The shapes of a rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

import esper

if TYPE_CHECKING:
    from recess.engine.scene import Scene

C = TypeVar("C")
Step = tuple[list[int], int]
"""Entities that are in one place, and the place that they go to."""


@dataclass(slots=True)
class Cue:
    """One run of a world's systems: who may act in it, and the steps that they take."""

    layer: str
    acting: set[int]
    """Whoever leaves the board is taken out, so the dead never act."""
    steps: list[Step]
    """Queued by earlier systems, carried out by movement, reacted to by later ones."""
    fleeing: tuple[int, ...] = ()
    """Those who run away in place of acting."""
    moved: Sequence[int] = ()
    """The ids of those whose step was not a wait, once movement has run."""


class System(esper.Processor):
    """One rule. Systems keep no state, so all games share them."""

    component: type | None = None
    """If given, the system runs only for a layer in which somebody has had this component."""

    def process(self, scene: Scene, cue: Cue) -> None:
        raise NotImplementedError


class Ability(System, Generic[C]):
    """A rule that every holder of one component carries out, in acting order."""

    component: type[C]

    def process(self, scene: Scene, cue: Cue) -> None:
        for entity, component in scene.holders(cue.layer, self.component):
            if entity in cue.acting:
                self.act(scene, entity, component)

    def act(self, scene: Scene, entity: int, component: C, /) -> None:
        raise NotImplementedError


class LastAct(Ability[C]):
    """An ability that is used at death and not in turn. Its holder is off the board, but still has its components."""
