"""What an attack or a reaction does once, however many it hits."""

import esper

from recess.components.colony.attack import Attack
from recess.components.colony.royal import Crowned
from recess.components.common.layers import GROUND
from recess.engine.entities import position_of
from recess.engine.events import GroundChanged
from recess.engine.scene import Scene
from recess.systems.colony.drowning import dunk_all
from recess.systems.colony.hearts import change_hearts
from recess.systems.colony.hit.deaths import dismiss
from recess.systems.colony.hit.stages import OwnerEffect
from recess.systems.colony.reshaping import become, copy_attacks
from recess.systems.colony.sides import is_an_insect
from recess.systems.colony.terrain import ground_at


class Heartening(OwnerEffect):
    key = "hearts"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, target: int | None) -> None:
        change_hearts(scene, attacker, weapon.hearts)


class Copying(OwnerEffect):
    key = "copies"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, target: int | None) -> None:
        if target is not None and scene.is_on_board(attacker) and is_an_insect(attacker) and is_an_insect(target):
            copy_attacks(scene, attacker, target)


class Becoming(OwnerEffect):
    key = "becomes"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, target: int | None) -> None:
        if scene.is_on_board(attacker) and is_an_insect(attacker):
            become(scene, attacker, weapon.becomes, target)


class Spending(OwnerEffect):
    """The true queen stays for good."""

    key = "dies"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, target: int | None) -> None:
        if not scene.is_on_board(attacker) or esper.has_component(attacker, Crowned):
            return
        dismiss(scene, attacker)
        position = position_of(attacker)
        if position.layer == GROUND:
            uncovered = ground_at(scene, position.place)
            scene.events.append(GroundChanged(*divmod(position.place, scene.board.width), uncovered))
            dunk_all(scene, position.place)
