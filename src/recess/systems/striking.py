from recess.components.strikes import Strikes
from recess.engine.scene import Scene
from recess.engine.system import Ability, Cue
from recess.systems.damage import attack


class Striking(Ability[Strikes]):
    component = Strikes

    def act(self, scene: Scene, cue: Cue, striker: int, strikes: Strikes) -> None:
        attack(scene, striker, strikes)
