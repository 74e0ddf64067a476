from recess.components.throws_leaves import ThrowsLeaves
from recess.engine.scene import Scene
from recess.systems.damage import attack
from recess.systems.targeting import AimedAbility, Sights


class LeafThrowing(AimedAbility[ThrowsLeaves]):
    component = ThrowsLeaves

    def act(self, scene: Scene, sights: Sights[ThrowsLeaves]) -> None:
        attack(scene, sights)
