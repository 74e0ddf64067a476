"""Being moved by an effect."""

import esper

from recess.components.colony.effects import Push
from recess.components.colony.immune import PUSHES
from recess.components.colony.royal import Crowned
from recess.components.common.layers import BEE
from recess.engine.entities import kind_of, position_of
from recess.engine.events import Pushed
from recess.engine.scene import Scene
from recess.systems.colony.deployment import objection, stand
from recess.systems.colony.immunity import is_immune
from recess.systems.colony.moments import announce


def push(scene: Scene, insect: int, by: Push, *, by_itself: bool) -> None:
    """First aside, and then along the tunnel for as far as it has room. The true queen does not budge."""
    if esper.has_component(insect, Crowned) or (is_immune(insect, PUSHES) and not by_itself):
        return
    board = scene.board
    start = position_of(insect).place
    tunnel, column = divmod(start, board.width)
    other_tunnel = _bounced(tunnel + by.tunnels, board.height)
    if _has_room(scene, insect, board.place_at(other_tunnel, column)):
        tunnel = other_tunnel
    goal = max(0, min(board.width - 1, column + by.places))
    step = 1 if goal > column else -1
    while column != goal and _has_room(scene, insect, board.place_at(tunnel, column + step)):
        column += step
    if board.place_at(tunnel, column) != start:
        scene.events.append(Pushed(scene.ids[insect], tunnel, column))
        stand(scene, insect, board.place_at(tunnel, column))
        announce(scene, "other-moves", insect)


def _bounced(tunnel: int, tunnels: int) -> int:
    """Past the outermost tunnel the count turns round."""
    there_and_back = max(1, 2 * (tunnels - 1))
    tunnel %= there_and_back
    return min(tunnel, there_and_back - tunnel)


def _has_room(scene: Scene, insect: int, place: int) -> bool:
    if position_of(insect).layer == BEE:
        return True
    return not objection(scene, kind_of(insect), esper.components_for_entity(insect), place, leaving=insect)
