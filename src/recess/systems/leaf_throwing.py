from recess.components.throws_leaves import ThrowsLeaves
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.damage import attack


class LeafThrowing(Ability[ThrowsLeaves]):
    component = ThrowsLeaves

    def act(self, scene: Scene, cue: Cue, thrower: int, leaves: ThrowsLeaves) -> None:
        attack(scene, thrower, leaves)
