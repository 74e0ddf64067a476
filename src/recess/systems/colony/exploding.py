from recess.components.colony.explodes import Explodes
from recess.engine.scene import Scene
from recess.engine.system import LastAct
from recess.systems.colony.damage import attack
from recess.systems.colony.targeting import Sights


class Exploding(LastAct[Explodes]):
    component = Explodes

    def act(self, scene: Scene, fallen: int, explodes: Explodes) -> None:
        attack(scene, Sights(scene, fallen, explodes))
