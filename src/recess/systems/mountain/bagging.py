"""What goes into an expedition's bag, and how it is lost."""

import esper

from recess.components.common.layers import FIND
from recess.components.mountain.expedition import Bag, Find, Lantern
from recess.engine.entities import position_of
from recess.engine.events import Bagged
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick


class Bagging(System):
    """A hunter who survives a room takes what lies there. Its oil goes into the lantern at once."""

    component = Bag

    def process(self, scene: Scene, tick: Tick) -> None:
        if scene.clock.outcome:
            return
        for hunter, bag, lantern in tick.query(Bag, Lantern):
            room = position_of(hunter).place
            for thing in scene.at(FIND, room):
                find = esper.component_for_entity(thing, Find)
                bag.rewards.append(find.reward)
                lantern.oil += find.oil
                scene.despawn(thing)
                scene.events.append(Bagged(room, find.reward))


class DroppingTheBag(System):
    """A hunt that is lost brings nothing home."""

    component = Bag

    def process(self, scene: Scene, tick: Tick) -> None:
        for _, bag in tick.query(Bag):
            if scene.clock.outcome == "lost":
                bag.rewards.clear()


def lay_find(scene: Scene, find: Find, room: int) -> None:
    scene.spawn(FIND, find.reward, room, [find])
