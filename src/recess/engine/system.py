"""The sorts of rule that any world can have."""

from abc import ABC, abstractmethod

import esper

from recess.engine.rng import Rng
from recess.engine.rules import Rule
from recess.engine.scene import Scene
from recess.engine.tick import Tick


class System(Rule, esper.Processor, ABC):
    """A rule that `esper.process` runs in every tick: a query, a loop, and what happens to each."""

    @abstractmethod
    def process(self, scene: Scene, tick: Tick) -> None: ...


class SetUp(Rule, ABC):
    """A rule that runs once, as a level is laid out."""

    @abstractmethod
    def set_up(self, scene: Scene, rng: Rng) -> None: ...
