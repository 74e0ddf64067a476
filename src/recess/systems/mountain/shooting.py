"""An arrow. The hunter stays where he is, so it takes no tick."""

import esper

from recess.components.common.layers import LURKER
from recess.components.mountain.expedition import Carcass, Hoard, Quiver
from recess.components.mountain.hunt import Deadly
from recess.engine.events import Shot
from recess.engine.scene import Scene
from recess.systems.mountain.bagging import lay_find


def shoot(scene: Scene, quiver: Quiver, room: int) -> None:
    quiver.arrows -= 1
    quiver.targets.append(room)
    wumpuses = [lurker for lurker in scene.at(LURKER, room) if esper.has_component(lurker, Deadly)]
    for wumpus in wumpuses:
        if hoard := esper.try_component(wumpus, Hoard):
            lay_find(scene, hoard.find, room)
        scene.refit(wumpus, lost=[Deadly, Hoard], gained=[Carcass()])
    scene.events.append(Shot(room, hit=bool(wumpuses)))
