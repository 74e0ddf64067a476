import esper

from recess.components.colony.flies import Flies
from recess.components.colony.stings import Stings
from recess.components.common.layers import ANT, BEE
from recess.engine.scene import Scene
from recess.engine.system import Cue
from recess.systems.colony.damage import attack
from recess.systems.colony.targeting import AimedAbility, Sights
from recess.systems.movement import blocker


class Stinging(AimedAbility[Stings]):
    """An ant stings whatever is in reach. A bee stings only when it is blocked."""

    component = Stings

    def process(self, scene: Scene, cue: Cue) -> None:
        if cue.layer == ANT:
            super().process(scene, cue)
            return
        for place in sorted(scene.layers[ANT].places.keys() & scene.layers[BEE].places.keys()):
            for bee in list(scene.at(BEE, place)):
                if blocker(scene, place, ANT) is None:
                    break
                if bee in cue.acting and (stings := esper.try_component(bee, Stings)):
                    flies = esper.try_component(bee, Flies)
                    if flies and not flies.past_blockers:
                        cue.acting.remove(bee)  # It stays, even if this sting clears the way for those after it.
                    attack(scene, Sights(scene, bee, stings))

    def act(self, scene: Scene, sights: Sights[Stings]) -> None:
        attack(scene, sights)
