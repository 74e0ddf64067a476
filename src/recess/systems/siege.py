"""The hive's side of a colony game: waves come in, and the siege is won or lost."""

from recess.components.armor import Armor
from recess.components.colony import Hive, Throne
from recess.components.trait import BEE
from recess.engine.events import Appeared
from recess.engine.scene import Outcome, Scene
from recess.engine.system import Cue
from recess.systems.presence import id_of, spawn
from recess.systems.royalty import breach

STALEMATE_TURNS = 500


def send_waves(scene: Scene) -> Cue:
    """Put this turn's bees in the entrances. They do not act in the cue, but their arrival has its consequences."""
    hive, cue = scene[Hive], Cue(BEE)
    while hive.sent < len(hive.squads) and (squad := hive.squads[hive.sent]).turn == scene.clock.turn:
        hive.sent += 1
        entrance = (squad.tunnel + 1) * scene.board.width - 1
        for _ in range(squad.size):
            components = [*scene.blueprints(BEE, squad.kind), Armor(squad.armor, squad.armor)]
            bee = spawn(scene, BEE, squad.kind, entrance, components)
            cue.steps.append((bee, entrance))
            scene.events.append(Appeared(id_of(bee)))
    return cue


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
