from recess.components.colony.strikes import Strikes
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.path import attack


class Striking(System):
    component = Strikes

    def process(self, scene: Scene, tick: Tick) -> None:
        for striker, strike in tick.query(Strikes, with_target=True):
            attack(scene, striker, strike)
