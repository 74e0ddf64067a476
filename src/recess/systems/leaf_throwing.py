from recess.components.colony.throws_leaves import ThrowsLeaves
from recess.systems.colony.damage import attack
from recess.systems.colony.targeting import AimedAbility


class LeafThrowing(AimedAbility[ThrowsLeaves]):
    component = ThrowsLeaves
    act = staticmethod(attack)
