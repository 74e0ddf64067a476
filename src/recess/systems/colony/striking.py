from recess.components.colony.strikes import Strikes
from recess.systems.colony.damage import attack
from recess.systems.colony.targeting import AimedAbility


class Striking(AimedAbility[Strikes]):
    component = Strikes
    act = staticmethod(attack)
