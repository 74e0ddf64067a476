"""A rough worth of an ant, from what it does. It knows no ant by name, so it judges mods and gear too."""

from recess.components.blocks_path import BlocksPath
from recess.components.colony.attack import Attack
from recess.components.colony.eats import Eats
from recess.components.colony.explodes import Explodes
from recess.components.colony.harvests import Harvests
from recess.components.colony.heals import Heals
from recess.components.colony.hurries import Hurries
from recess.components.colony.inspires import Inspires
from recess.components.colony.royal import Royal
from recess.components.common.trait import Trait
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.content.definitions.insects import Ant

_LONGEST_USEFUL_REACH = 6
_FIXED_WORTH: dict[type, float] = {Inspires: 4, Heals: 1, Container: 1.5, Watersafe: 0.5, Royal: -4}


def merit(ant: Ant) -> float:
    """For each food that it costs. A plain thrower has about 1."""
    actions = next((trait.actions for trait in ant.traits if isinstance(trait, Hurries)), 1)
    standing = 0.5 * min(8, ant.armor) if BlocksPath in map(type, ant.traits) else 0
    return (actions * sum(map(_worth, ant.traits)) + standing) / (ant.cost + 1)


def _worth(trait: Trait) -> float:
    match trait:
        case Harvests():
            return 4 * trait.food
        case Eats():
            return 10 / (trait.digest + 1)
        case Explodes():
            return 0.8 * trait.damage
        case Attack():
            return _attack_worth(trait)
    return _FIXED_WORTH.get(type(trait), 0)


def _attack_worth(attack: Attack) -> float:
    damage = max(min(1, attack.damage), attack.damage - 2 * attack.fade)
    slow = 0.4 if attack.slow else 0
    stun = 0.8 if attack.stun else 0
    fright = 0.3 if attack.fright else 0
    places = min(_LONGEST_USEFUL_REACH, attack.reach[1] + 1) - min(3, max(0, attack.reach[0]))
    worth = (damage + slow + (stun + fright)) * max(1.5, places)
    if attack.pick == "all":
        worth *= 2.5
    if attack.side != "enemies":
        worth *= 0.5
    return worth
