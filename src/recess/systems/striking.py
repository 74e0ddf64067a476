from recess.components.strikes import Strikes
from recess.engine.scene import Scene
from recess.systems.damage import attack
from recess.systems.targeting import AimedAbility, Sights


class Striking(AimedAbility[Strikes]):
    component = Strikes

    def act(self, scene: Scene, sights: Sights[Strikes]) -> None:
        attack(scene, sights)
