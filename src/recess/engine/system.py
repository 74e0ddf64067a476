"""The shape of a rule."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

import esper

if TYPE_CHECKING:
    from recess.engine.scene import Scene

C = TypeVar("C")


@dataclass(slots=True)
class Cue:
    """One run of a world's systems: who may act in it, and the steps that they take."""

    layer: str
    acting: set[int] = field(default_factory=set)
    steps: list[tuple[int, int]] = field(default_factory=list)
    """(entity, place): queued by earlier systems, carried out by movement, reacted to by later ones."""


class System(esper.Processor):
    """One rule. Systems keep no state, so all games share them."""

    def process(self, scene: Scene, cue: Cue) -> None:
        """Play this rule's part in a cue."""

    def on_death(self, scene: Scene, entity: int) -> None:
        """React to a death. The entity is off the board already but still has its components."""


class Ability(System, Generic[C]):
    """A rule that every holder of one component carries out, in acting order."""

    component: type[C]

    def process(self, scene: Scene, cue: Cue) -> None:
        for entity, component in scene.holders(cue.layer, self.component):
            if entity in cue.acting and esper.entity_exists(entity):
                self.act(scene, cue, entity, component)

    def act(self, scene: Scene, cue: Cue, entity: int, component: C, /) -> None:
        raise NotImplementedError
