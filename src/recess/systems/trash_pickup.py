import esper

from recess.components.common.layers import TRASH
from recess.components.pockets import Pockets
from recess.components.position import Position
from recess.components.yard.trash import Bonus, Carried, Eaten
from recess.engine.entities import kind_of
from recess.engine.events import Found
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.litter import as_item, uncovered, value_of
from recess.systems.yard.pocketing import eat, pocket
from recess.systems.yard.speech import remark
from recess.systems.yard.swapping import leaves_lying
from recess.systems.yard.valuing import worths


class TrashPickup(System):
    """Whoever has pockets and steps on trash eats it, pockets it, or finds it not worth a pocket. Then it is gone.

    Only one who is `Choosy`, and has no room for it, leaves it lying.
    """

    component = Pockets
    also_carries_out = (Eaten, Carried, Bonus)

    def process(self, scene: Scene, tick: Tick) -> None:
        for classmate, _, position in tick.query(Pockets, Position):
            for litter in scene.at(TRASH, position.place):
                trash = uncovered(scene, litter)
                if not leaves_lying(classmate, trash):
                    _pick_up(scene, classmate, trash)
                    scene.despawn(trash)
                elif classmate in tick.moved:
                    scene.events.append(Found(scene.ids[classmate], kind_of(trash), "left", value_of(trash)))


def _pick_up(scene: Scene, classmate: int, trash: int) -> None:
    item = as_item(trash)
    worth = item.value
    if snack := esper.try_component(trash, Eaten):
        eat(classmate, snack)
        fate = "eaten"
    elif pocket(classmate, item):
        fate = "pocketed"
        if item.bonus:
            worth = worths(esper.component_for_entity(classmate, Pockets))[-1]
    else:
        fate = "tossed"
    scene.events.append(Found(scene.ids[classmate], item.kind, fate, worth))
    if fate == "pocketed":
        remark(scene, classmate, item.kind)
