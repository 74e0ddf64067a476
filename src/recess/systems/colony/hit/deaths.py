"""The ways to leave the board. Whoever does keeps its components until the chain that this sets off has ended."""

from collections.abc import Collection, Sequence
from functools import partial

from recess.components.colony.resources import Graveyard, Tally
from recess.components.common.layers import ANT
from recess.engine.entities import kind_of, position_of
from recess.engine.events import Died, Removed
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Hit, OnDeath
from recess.systems.colony.moments import announce


def kill(scene: Scene, insect: int, cause: str) -> None:
    """The death alone, which sets nothing off."""
    scene.lift(insect)
    scene.delete_later(insect)
    scene.events.append(Died(scene.ids[insect], cause))
    side = position_of(insect).layer
    kind = kind_of(insect)
    graveyard = scene.resources[Graveyard]
    fallen = graveyard.of(side)
    fallen[kind] = fallen.get(kind, 0) + 1
    graveyard.latest[side] = kind
    if side == ANT:
        scene.resources[Tally].losses += 1


def mourn(scene: Scene, last_hit: Hit) -> None:
    """What follows when an insect's armor has run out."""
    for rule in scene.rules_of(OnDeath):
        scene.chain.add(partial(rule.react, scene, last_hit.victim))
    tags = last_hit.weapon.all_tags
    announce(scene, "dies", last_hit.victim, [last_hit.attacker], last_hit.damage, last_hit.excess, by=tags)


def perish(scene: Scene, insect: int, cause: str, killers: Sequence[int] = (), by: Collection[str] = ()) -> None:
    """A death with the armor intact: it neither explodes nor splits, but reactions hear of it."""
    with scene.chain:
        kill(scene, insect, cause)
        announce(scene, "dies", insect, killers, by=by)


def dismiss(scene: Scene, insect: int) -> None:
    """No death, and no loss."""
    scene.lift(insect)
    scene.events.append(Removed(scene.ids[insect]))
    scene.delete_later(insect)
