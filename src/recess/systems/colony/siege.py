"""The hive's side of a colony game: waves come in, and the siege is won or lost."""

import esper

from recess.components.armor import Armor
from recess.components.colony.resources import Hive, Squad, Throne
from recess.components.common.layers import BEE
from recess.engine.events import Appeared
from recess.engine.scene import Scene
from recess.state.common import Outcome
from recess.systems.colony.drowning import dunk

STALEMATE_TURNS = 500


def send_waves(scene: Scene) -> None:
    hive = scene.resources[Hive]
    while hive.sent < len(hive.squads) and hive.squads[hive.sent].turn == scene.clock.turn:
        _send(scene, hive.squads[hive.sent])
        hive.sent += 1


def verdict(scene: Scene) -> Outcome | None:
    hive = scene.resources[Hive]
    if scene.resources[Throne].breached:
        return "lost"
    if hive.sent < len(hive.squads):
        return None
    if not scene.occupied(BEE):
        return "won"
    if scene.clock.turn > hive.squads[-1].turn + STALEMATE_TURNS:
        return "lost"
    return None


def _send(scene: Scene, squad: Squad) -> None:
    entrance = scene.board.place_at(squad.tunnel, scene.board.width - 1)
    for _ in range(squad.size):
        bee = scene.spawn(BEE, squad.kind, entrance, scene.blueprints(BEE, squad.kind))
        if squad.armor:
            armor = esper.component_for_entity(bee, Armor)
            armor.points = squad.armor
            armor.full = squad.armor
        scene.events.append(Appeared(scene.ids[bee]))
        if entrance in scene.board.water:
            dunk(scene, bee)
