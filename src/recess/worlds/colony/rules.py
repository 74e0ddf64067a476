"""The colony's rules, in the order in which they apply."""

from recess.engine.rules import Rules
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.afflictions import WearingOff
from recess.systems.colony.breaching import Breaching
from recess.systems.colony.cards import Deploying
from recess.systems.colony.drowning import Drowning
from recess.systems.colony.eating import Eating
from recess.systems.colony.effects.on_owners import Becoming, Copying, Heartening, Spending
from recess.systems.colony.effects.on_places import Feeding, Landscaping, Spawning
from recess.systems.colony.effects.on_victims import (
    Curing,
    Frightening,
    Giving,
    Mending,
    Pushing,
    Readying,
    Slowing,
    Stunning,
    Swapping,
    Transforming,
)
from recess.systems.colony.exploding import Exploding
from recess.systems.colony.flying import Flying
from recess.systems.colony.guarding import Guarding
from recess.systems.colony.harvesting import Harvesting
from recess.systems.colony.healing import Healing
from recess.systems.colony.hindrances import Hindering
from recess.systems.colony.hit.dodging import Dodging
from recess.systems.colony.hit.modifiers import (
    CappedDamage,
    CountedDamage,
    FadingDamage,
    InspiredDamage,
    QueenTakesNoDamage,
    ScaledDamage,
)
from recess.systems.colony.hurrying import Hurrying
from recess.systems.colony.immunity import Immunity
from recess.systems.colony.inspiration import Cheering, InspiringByExample
from recess.systems.colony.occasions import HavingMoved, MeetingBlockers, NearingTheQueen, TakingTurns
from recess.systems.colony.pacing import Resting
from recess.systems.colony.reacting import Reacting, Watching
from recess.systems.colony.resisting import Resisting
from recess.systems.colony.royalty import Unmasking
from recess.systems.colony.splitting import Splitting
from recess.systems.colony.stinging import Stinging
from recess.systems.colony.striking import Striking
from recess.systems.leaf_throwing import LeafThrowing
from recess.systems.movement import Movement

RULES = Rules(
    Deploying,
    # The systems. They run for the ants and then for the bees, which is why an ability works on either side.
    Hindering,
    Resting,
    Harvesting,
    Unmasking,
    Cheering,
    LeafThrowing,
    Striking,
    Eating,
    Healing,
    TakingTurns,
    MeetingBlockers,
    Stinging,
    Flying,
    NearingTheQueen,
    Movement,
    Drowning,
    Breaching,
    # After each run of those.
    HavingMoved,
    Hurrying,
    WearingOff,
    # In a hit: who can be hit.
    BodyguardProtection,
    Immunity,
    Dodging,
    # In a hit: for how much. The attacker's bonuses, then who takes it, and then that one's defences.
    CountedDamage,
    FadingDamage,
    ScaledDamage,
    InspiredDamage,
    Guarding,
    Resisting,
    CappedDamage,
    QueenTakesNoDamage,
    # In a hit: its effects.
    Curing,
    Slowing,
    Stunning,
    Frightening,
    Giving,
    Mending,
    Readying,
    Pushing,
    Swapping,
    Transforming,
    Feeding,
    Landscaping,
    Spawning,
    Heartening,
    Copying,
    Becoming,
    Spending,
    # In a hit: what it sets off.
    InspiringByExample,
    Exploding,
    Splitting,
    Reacting,
    Watching,
)
