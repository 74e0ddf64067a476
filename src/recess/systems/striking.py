from recess.components.strikes import Strikes
from recess.systems.damage import attack
from recess.systems.targeting import AimedAbility


class Striking(AimedAbility[Strikes]):
    component = Strikes
    act = staticmethod(attack)
