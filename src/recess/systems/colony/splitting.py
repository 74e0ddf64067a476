from recess.components.colony.splits import Splits
from recess.components.common.layers import ANT
from recess.engine.events import Appeared
from recess.engine.scene import Scene
from recess.engine.system import LastAct
from recess.systems.colony.deployment import enlist, objection
from recess.systems.presence import position_of, spawn


class Splitting(LastAct[Splits]):
    component = Splits

    def act(self, scene: Scene, entity: int, splits: Splits) -> None:
        position = position_of(entity)
        for _ in range(splits.count):
            components = scene.blueprints(position.layer, splits.into)
            if position.layer != ANT:
                child = spawn(scene, position.layer, splits.into, position.place, components)
            elif free := [place for place in _tunnel(scene, position.place) if not objection(scene, components, place)]:
                child = enlist(scene, splits.into, free[0], components)
            else:
                return
            scene.events.append(Appeared(scene.ids[child], parent=scene.ids[entity]))


def _tunnel(scene: Scene, centre: int) -> list[int]:
    """The places of a tunnel, nearest first, and the queen's side first among equals."""
    start = centre - centre % scene.board.width
    return sorted(range(start, start + scene.board.width), key=lambda place: abs(place - centre))
