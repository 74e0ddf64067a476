from recess.components.throws_leaves import ThrowsLeaves
from recess.systems.damage import attack
from recess.systems.targeting import AimedAbility


class LeafThrowing(AimedAbility[ThrowsLeaves]):
    component = ThrowsLeaves
    act = staticmethod(attack)
