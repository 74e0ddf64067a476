"""The two ways to die."""

from collections.abc import Sequence
from functools import partial

from recess.components.colony.resources import Tally
from recess.components.common.layers import ANT
from recess.engine.entities import position_of
from recess.engine.events import Died
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import OnDeath


def fall(scene: Scene, fallen: Sequence[int], cause: str) -> None:
    """Those whose armor one attack has used up. All of them leave the board before the first one reacts."""
    for insect in fallen:
        _take_off_the_board(scene, insect, cause)
    scene.run_in_order([partial(_react_to_death, scene, insect) for insect in fallen])


def vanish(scene: Scene, insect: int, cause: str) -> None:
    """A death with the armor intact, which sets nothing off."""
    _take_off_the_board(scene, insect, cause)
    scene.delete(insect)


def _take_off_the_board(scene: Scene, insect: int, cause: str) -> None:
    scene.lift(insect)
    scene.events.append(Died(scene.ids[insect], cause))
    if position_of(insect).layer == ANT:
        scene.resources[Tally].losses += 1


def _react_to_death(scene: Scene, insect: int) -> None:
    for reaction in scene.rules_of(OnDeath):
        reaction.react(scene, insect)
    scene.delete(insect)
