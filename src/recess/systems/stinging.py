import esper

from recess.components.flies import Flies
from recess.components.stings import Stings
from recess.components.trait import ANT
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.damage import attack
from recess.systems.movement import blocker
from recess.systems.presence import position_of


class Stinging(Ability[Stings]):
    """A bee stings what blocks it. An ant blocks nothing of its own, and stings whatever is in reach."""

    component = Stings

    def act(self, scene: Scene, cue: Cue, stinger: int, stings: Stings) -> None:
        if cue.layer != ANT and blocker(scene, position_of(stinger).place, ANT) is None:
            return
        flies = esper.try_component(stinger, Flies)
        if flies and not flies.past_blockers:
            cue.acting.remove(stinger)  # It stays, even if this sting clears the way for the bees after it.
        attack(scene, stinger, stings)
