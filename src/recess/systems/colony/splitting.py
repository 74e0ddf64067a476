import esper

from recess.components.colony.splits import Splits
from recess.components.common.layers import ANT
from recess.components.position import Position
from recess.engine.entities import position_of
from recess.engine.events import Appeared
from recess.engine.scene import Scene
from recess.systems.colony.deployment import enlist, objection
from recess.systems.colony.hit.stages import OnDeath


class Splitting(OnDeath):
    component = Splits

    def react(self, scene: Scene, fallen: int) -> None:
        splits = esper.try_component(fallen, Splits)
        if splits is None:
            return
        for _ in range(splits.count):
            scene.count_work(scene.board.width, fallen, Splits.toml_key())
            child = _spawn_near(scene, position_of(fallen), splits.into)
            if child is None:
                break
            scene.events.append(Appeared(scene.ids[child], parent=scene.ids[fallen]))


def _spawn_near(scene: Scene, position: Position, kind: str) -> int | None:
    """A bee in that very place. An ant in the nearest one of the tunnel that has room, if any has."""
    components = scene.blueprints(position.layer, kind)
    if position.layer != ANT:
        return scene.spawn(position.layer, kind, position.place, components)
    for place in _tunnel_around(scene, position.place):
        if not objection(scene, components, place):
            return enlist(scene, kind, place, components)
    return None


def _tunnel_around(scene: Scene, centre: int) -> list[int]:
    """The places of a tunnel, nearest first, and the queen's side first among equals."""
    start = centre - centre % scene.board.width
    return sorted(range(start, start + scene.board.width), key=lambda place: abs(place - centre))
