"""The true queen, her impostors, and the bees that get to her."""

from collections.abc import Sequence

import esper

from recess.components.colony.flies import Flies
from recess.components.colony.resources import Throne
from recess.components.colony.royal import Crowned, Impostor, Royal
from recess.components.common.component import Component
from recess.components.common.trait import Skill
from recess.engine.events import Breached
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.colony.damage import vanish


def settle_claim(scene: Scene, ant: Sequence[Component], place: int) -> Sequence[Component]:
    """The components that a new ant really gets: the first royal is crowned, later ones keep no skill."""
    if Royal not in map(type, ant):
        return ant
    if scene[Throne].place is None:
        scene[Throne].place = place
        return [*ant, Crowned()]
    return [*(component for component in ant if not isinstance(component, Skill)), Impostor()]


class Unmasking(System):
    component = Impostor

    def process(self, scene: Scene, cue: Cue) -> None:
        for impostor, _ in scene.holders(cue.layer, Impostor):
            vanish(scene, impostor, "impostor")


class Breaching(System):
    """A bee that enters the true queen's place, or the chamber (the places with no way on), has won."""

    component = Flies

    def process(self, scene: Scene, cue: Cue) -> None:
        throne, exits = scene[Throne].place, scene.board.exits
        occupied = scene.layers[cue.layer].places
        if not occupied or (throne not in occupied and exits[max(occupied)]):  # The chamber's places come last.
            return
        for party, place in cue.steps:
            if place == throne or not exits[place]:
                for bee in filter(esper.entity_exists, party):
                    breach(scene, bee)


def breach(scene: Scene, bee: int) -> None:
    if not scene[Throne].breached:
        scene[Throne].breached = True
        scene.events.append(Breached(scene.ids[bee]))
