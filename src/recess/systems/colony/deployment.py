"""Where an ant may stand, and bringing an insect onto the board."""

from collections.abc import Sequence

import esper

from recess.components.colony.tags import in_words
from recess.components.colony.trick import Trick
from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.engine.events import Appeared, Played
from recess.engine.scene import Scene
from recess.systems.colony.armor import armor_left
from recess.systems.colony.drowning import dunk
from recess.systems.colony.moments import announce
from recess.systems.colony.royalty import settle_claim
from recess.systems.colony.terrain import bars, ground_at, needed_ground, would_drown


def objection(scene: Scene, kind: str, ant: Sequence[Component], place: int, leaving: int | None = None) -> str | None:
    """Why an ant with these components cannot stand in a place, as the end of a sentence about it.

    `leaving` is one who is there now, but makes way.
    """
    if not scene.board.is_on_the_grid(place):
        return "cannot stand in the queen's chamber"
    needed = needed_ground(ant)
    if needed and ground_at(scene, place) not in needed:
        return f"needs {in_words(needed)} to stand on"
    if _has(ant, Trick):
        return None
    if would_drown(scene, ant, place):
        return "cannot swim"
    if not needed and bars(scene, kind, ant, place):
        return f"cannot stand on {in_words([ground_at(scene, place)])}"
    occupants = [other for other in scene.at(ANT, place) if other != leaving]
    if occupants and not _can_share(ant, occupants):
        return "has no room there"
    return None


def enlist(scene: Scene, kind: str, place: int, ant: Sequence[Component]) -> int:
    """A container stands in front of its guest, whichever came first."""
    return scene.spawn(ANT, kind, place, settle_claim(scene, ant, place), front=_has(ant, Container))


def bring_in(
    scene: Scene, side: str, kind: str, place: int, components: Sequence[Component], parent: int | None = None
) -> int:
    """Deployed, entered, split off or spawned. Call it inside `with scene.chain`."""
    if side != ANT:
        insect = scene.spawn(side, kind, place, components)
    elif _has(components, Trick):
        return _play_trick(scene, kind, place, components)
    else:
        insect = enlist(scene, kind, place, components)
    parent_id = None if parent is None else scene.ids[parent]
    tunnel, column = divmod(place, scene.board.width)
    scene.events.append(Appeared(scene.ids[insect], parent_id, side, kind, tunnel, column, armor_left(insect)))
    announce(scene, "arrives", insect)
    return insect


def stand(scene: Scene, insect: int, place: int) -> None:
    """One that exists already."""
    scene.put(insect, place, front=esper.has_component(insect, Container))
    dunk(scene, insect)


def _play_trick(scene: Scene, kind: str, place: int, components: Sequence[Component]) -> int:
    trick = scene.spawn(ANT, kind, place, components)
    scene.lift(trick)
    scene.delete_later(trick)
    scene.events.append(Played(scene.ids[trick], kind, *divmod(place, scene.board.width)))
    announce(scene, "arrives", trick)
    return trick


def _can_share(ant: Sequence[Component], occupants: Sequence[int]) -> bool:
    """A place holds two only if exactly one of them is a container."""
    return len(occupants) == 1 and esper.has_component(occupants[0], Container) != _has(ant, Container)


def _has(ant: Sequence[Component], component: type) -> bool:
    return component in map(type, ant)
