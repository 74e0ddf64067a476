import esper

from recess.components.common.layers import TRASH
from recess.components.pockets import Item, Pockets
from recess.components.position import Position
from recess.components.yard.trash import Carried, Eaten
from recess.engine.entities import kind_of
from recess.engine.events import Found
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.yard.litter import uncovered, value_of
from recess.systems.yard.pocketing import eat, pocket
from recess.systems.yard.speech import remark


class TrashPickup(System):
    """Whoever has pockets and steps on trash eats it, pockets it, or finds it not worth a pocket. Then it is gone."""

    component = Pockets
    also_carries_out = (Eaten, Carried)

    def process(self, scene: Scene, tick: Tick) -> None:
        for classmate, _, position in tick.query(Pockets, Position):
            for litter in scene.at(TRASH, position.place):
                trash = uncovered(scene, litter)
                _pick_up(scene, classmate, trash)
                scene.despawn(trash)


def _pick_up(scene: Scene, classmate: int, trash: int) -> None:
    item = Item(kind_of(trash), value_of(trash), esper.try_component(trash, Carried))
    if snack := esper.try_component(trash, Eaten):
        eat(classmate, snack)
        fate = "eaten"
    elif pocket(classmate, item):
        fate = "pocketed"
    else:
        fate = "tossed"
    scene.events.append(Found(scene.ids[classmate], item.kind, fate, item.value))
    if fate == "pocketed":
        remark(scene, classmate)
