"""The hive's side of a colony game: waves come in, and the siege is won or lost."""

import esper

from recess.components.armor import Armor
from recess.components.colony.resources import Hive, Throne
from recess.components.common.layers import BEE
from recess.engine.events import Appeared
from recess.engine.scene import Scene
from recess.state.common import Outcome
from recess.systems.colony.drowning import drown
from recess.systems.colony.royalty import breach
from recess.systems.presence import spawn

STALEMATE_TURNS = 500


def send_waves(scene: Scene) -> None:
    hive, turn = scene[Hive], scene.clock.turn
    while hive.sent < len(hive.squads) and hive.squads[hive.sent].turn == turn:
        _, tunnel, kind, armor, size = hive.squads[hive.sent]
        hive.sent += 1
        entrance = (tunnel + 1) * scene.board.width - 1
        for _ in range(size):
            bee = spawn(scene, BEE, kind, entrance, scene.blueprints(BEE, kind))
            if armor:
                own = esper.component_for_entity(bee, Armor)
                own.points = own.full = armor
            scene.events.append(Appeared(scene.ids[bee]))
            if scene.board.water:
                drown(scene, [([bee], entrance)])


def verdict(scene: Scene) -> Outcome | None:
    hive, throne = scene[Hive], scene[Throne]
    if throne.place is not None and (intruders := scene.at(BEE, throne.place)):
        breach(scene, intruders[0])
    if throne.breached:
        return "lost"
    if hive.sent < len(hive.squads):
        return None
    if not scene.layers[BEE].places:
        return "won"
    return "lost" if scene.clock.turn > hive.squads[-1].turn + STALEMATE_TURNS else None
