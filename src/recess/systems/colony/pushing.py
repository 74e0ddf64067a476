"""Being moved by an effect."""

from collections import Counter

import esper

from recess.components.colony.immune import PUSHES
from recess.components.colony.royal import Crowned
from recess.components.colony.spreading import Push
from recess.components.common.layers import ANT, BEE
from recess.engine.entities import kind_of, position_of
from recess.engine.events import Pushed
from recess.engine.scene import Scene
from recess.systems.colony.deployment import objection, stand
from recess.systems.colony.immunity import is_immune
from recess.systems.colony.moments import announce
from recess.systems.colony.sides import is_an_insect


def push(scene: Scene, insect: int, by: Push, *, by_itself: bool) -> None:
    """First aside, and then along the tunnel for as far as it has room. The true queen does not budge."""
    if esper.has_component(insect, Crowned) or (is_immune(insect, PUSHES) and not by_itself):
        return
    board = scene.board
    start = position_of(insect).place
    tunnel, column = divmod(start, board.width)
    if by.toward:
        other_tunnel = _chosen_tunnel(scene, insect, by, may_stay=by_itself and by.toward != "random")
    else:
        other_tunnel = _bounced(tunnel + by.tunnels, board.height)
    if _has_room(scene, insect, board.place_at(other_tunnel, column)):
        tunnel = other_tunnel
    goal = max(0, min(board.width - 1, column + by.places))
    step = 1 if goal > column else -1
    while column != goal and _has_room(scene, insect, board.place_at(tunnel, column + step)):
        column += step
    if board.place_at(tunnel, column) != start:
        _move(scene, insect, board.place_at(tunnel, column))


def swap(scene: Scene, owner: int, target: int) -> None:
    here = position_of(owner)
    there = position_of(target)
    if here.place == there.place or not is_an_insect(owner) or not scene.is_on_board(owner):
        return
    if is_immune(target, PUSHES) or esper.has_component(owner, Crowned) or esper.has_component(target, Crowned):
        return
    if _has_room(scene, owner, there.place, target) and _has_room(scene, target, here.place, owner):
        start = here.place
        _move(scene, owner, there.place)
        _move(scene, target, start)


def _move(scene: Scene, insect: int, place: int) -> None:
    scene.events.append(Pushed(scene.ids[insect], *divmod(place, scene.board.width)))
    stand(scene, insect, place)
    announce(scene, "moves", insect)


def _chosen_tunnel(scene: Scene, insect: int, by: Push, *, may_stay: bool) -> int:
    """Luck decides between equals."""
    board = scene.board
    own = position_of(insect).place // board.width
    near = [tunnel for tunnel in range(board.height) if abs(tunnel - own) <= (abs(by.tunnels) or board.height)]
    choices = [tunnel for tunnel in near if may_stay or tunnel != own] or [own]
    if by.toward != "random":
        side = ANT if by.toward in ("fewest-ants", "most-ants") else BEE
        scene.count_work(scene.count(side), insect, PUSHES)
        crowds = Counter(position_of(other).place // board.width for other in scene.everyone(side) if other != insect)
        sizes = [crowds[tunnel] for tunnel in choices]
        best = min(sizes) if by.toward in ("fewest-ants", "fewest-bees") else max(sizes)
        choices = [tunnel for tunnel in choices if crowds[tunnel] == best]
    return own if own in choices else scene.rng.pick(choices)


def _bounced(tunnel: int, tunnels: int) -> int:
    """Past the outermost tunnel the count turns round."""
    there_and_back = max(1, 2 * (tunnels - 1))
    tunnel %= there_and_back
    return min(tunnel, there_and_back - tunnel)


def _has_room(scene: Scene, insect: int, place: int, leaving: int | None = None) -> bool:
    if position_of(insect).layer == BEE:
        return True
    return not objection(scene, kind_of(insect), esper.components_for_entity(insect), place, leaving=leaving or insect)
