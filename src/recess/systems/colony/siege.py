"""The hive's side of a colony game: waves come in, and the siege is won or lost."""

from recess.components.colony.resources import Hive, Squad, Throne
from recess.components.common.layers import BEE
from recess.engine.scene import Scene
from recess.state.common import Outcome
from recess.systems.colony.armor import with_armor
from recess.systems.colony.deployment import bring_in
from recess.systems.colony.drowning import dunk
from recess.systems.colony.moments import announce_to_all
from recess.systems.colony.terrain import is_wet

STALEMATE_TURNS = 500


def send_waves(scene: Scene) -> None:
    hive = scene.resources[Hive]
    if not _is_due(scene, hive):
        return
    announce_to_all(scene, "wave")
    while _is_due(scene, hive):
        _send(scene, hive.squads[hive.sent])
        hive.sent += 1


def verdict(scene: Scene, dawn: int | None) -> Outcome | None:
    hive = scene.resources[Hive]
    if scene.resources[Throne].breached:
        return "lost"
    if dawn and scene.clock.turn >= dawn:
        return "won"
    if hive.sent < len(hive.squads):
        return None
    if not scene.occupied(BEE):
        return "won"
    last_wave = hive.squads[-1].turn if hive.squads else 0
    if not dawn and scene.clock.turn > last_wave + STALEMATE_TURNS:
        return "lost"
    return None


def _is_due(scene: Scene, hive: Hive) -> bool:
    return hive.sent < len(hive.squads) and hive.squads[hive.sent].turn == scene.clock.turn


def _send(scene: Scene, squad: Squad) -> None:
    column = scene.board.width - 1 if squad.place is None else squad.place
    entrance = scene.board.place_at(squad.tunnel, column)
    is_flooded = is_wet(scene, entrance)
    for _ in range(squad.size):
        with scene.chain:
            bee = bring_in(scene, BEE, squad.kind, entrance, with_armor(scene.blueprints(BEE, squad.kind), squad.armor))
            if is_flooded:
                dunk(scene, bee)
