"""The colony's rules, in the order in which they apply."""

from recess.engine.rules import Rules
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.drowning import Drowning
from recess.systems.colony.eating import Eating
from recess.systems.colony.exploding import Exploding
from recess.systems.colony.flying import Flying
from recess.systems.colony.harvesting import Harvesting
from recess.systems.colony.healing import Healing
from recess.systems.colony.hindrances import Hindering
from recess.systems.colony.hit.modifiers import CappedDamage, FadingDamage, InspiredDamage, QueenTakesNoDamage
from recess.systems.colony.hurrying import Hurrying
from recess.systems.colony.immunity import Immunity
from recess.systems.colony.inspiration import Cheering, InspiringByExample
from recess.systems.colony.royalty import Breaching, Unmasking
from recess.systems.colony.splitting import Splitting
from recess.systems.colony.stinging import Stinging
from recess.systems.colony.striking import Striking
from recess.systems.leaf_throwing import LeafThrowing
from recess.systems.movement import Movement

RULES = Rules(
    # The systems. They run for the ants and then for the bees, which is why an ability works on either side.
    Hindering,
    Harvesting,
    Unmasking,
    Cheering,
    LeafThrowing,
    Striking,
    Eating,
    Healing,
    Stinging,
    Flying,
    Movement,
    Drowning,
    Breaching,
    Hurrying,
    # In a hit: who can be hit.
    BodyguardProtection,
    Immunity,
    # In a hit: for how much. The last two are limits, so a new bonus goes above them.
    FadingDamage,
    InspiredDamage,
    CappedDamage,
    QueenTakesNoDamage,
    # In a hit: what it sets off.
    InspiringByExample,
    Exploding,
    Splitting,
)
