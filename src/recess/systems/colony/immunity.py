from collections.abc import Sequence

import esper

from recess.components.colony.aim import Weapon
from recess.components.colony.immune import Immune
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import Redirect


class Immunity(Redirect):
    """An attack passes over those who are immune to it."""

    component = Immune

    def redirect(self, scene: Scene, attacker: int, weapon: Weapon, place: int, crowd: Sequence[int]) -> Sequence[int]:
        return [insect for insect in crowd if not _shrugs_off(insect, weapon, attacker)]


def is_immune(insect: int, harm: str) -> bool:
    """To a status, or to being pushed or healed."""
    immune = esper.try_component(insect, Immune)
    return immune is not None and harm in immune.to


def _shrugs_off(insect: int, weapon: Weapon, attacker: int) -> bool:
    immune = esper.try_component(insect, Immune)
    if immune is None or not weapon.all_tags.isdisjoint(immune.except_):
        return False
    # Being safe from all attacks does not stop its own reactions, such as the one that brings it out of hiding.
    tags = weapon.tags if insect == attacker else weapon.all_tags
    return any(tag in immune.to for tag in tags)
