from recess.components.colony import INWARD
from recess.components.flies import Flies
from recess.components.trait import ANT
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.movement import blocker
from recess.systems.presence import position_of


class Flying(Ability[Flies]):
    component = Flies

    def act(self, scene: Scene, cue: Cue, bee: int, flies: Flies) -> None:
        place = position_of(bee).place
        if flies.past_blockers or blocker(scene, place, ANT) is None:
            cue.steps.append((bee, scene.board.exits[place][INWARD]))
