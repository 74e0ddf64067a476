"""A colony as the player sees it."""

import esper

from recess.components.armor import Armor
from recess.components.colony.inspires import Inspired
from recess.components.colony.resources import Hive, Larder
from recess.components.colony.royal import Crowned, Impostor
from recess.components.common.layers import ANT, BEE
from recess.components.common.statuses import Statuses
from recess.components.container import Container
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.systems.presence import kind_of, position_of
from recess.worlds.colony.mission import colony_challenge, prompt_state
from recess.worlds.colony.orders import Orders

_MARKS = {"container": Container, "crowned": Crowned, "impostor": Impostor, "inspired": Inspired}


def colony_state(content: Content, level: Colony, scene: Scene) -> Json:
    hive = scene[Hive]
    coming = hive.squads[hive.sent :]
    return {
        "food": scene[Larder].food,
        "hive": sum(squad.size for squad in coming),
        "ants": _insects(level, scene, ANT),
        "bees": _insects(level, scene, BEE),
        "map": list(level.rows),
        "cards": [
            {"kind": kind, "cost": cost, "left": left} for kind, cost, left in Orders(content, level, scene).cards()
        ],
        "endless": level.endless is not None,
        "challenge": colony_challenge(level, scene),
        "prompt": prompt_state(level, scene),
        "waves": [
            {
                "turn": squad.turn,
                "tunnel": squad.tunnel,
                "kind": squad.kind,
                "armor": squad.armor or content.bees[squad.kind].armor,
                "count": squad.size,
            }
            for squad in coming
        ],
    }


def _insects(level: Colony, scene: Scene, layer: str) -> list[Json]:
    insects = [_insect(level, scene, entity) for entity in scene.everyone(layer)]
    return sorted(insects, key=lambda insect: (insect["tunnel"], insect["place"]))


def _insect(level: Colony, scene: Scene, entity: int) -> Json:
    armor, statuses = esper.component_for_entity(entity, Armor), esper.try_component(entity, Statuses)
    at, length = position_of(entity).place, len(level.rows[0])
    past_the_tunnels = at - len(level.rows) * length
    tunnel, place = divmod(at, length) if past_the_tunnels < 0 else (past_the_tunnels, -1)
    return {
        "id": scene.ids[entity],
        "kind": kind_of(entity),
        "tunnel": tunnel,
        "place": place,
        "armor": armor.points,
        "full_armor": armor.full,
        "marks": [mark for mark, component in _MARKS.items() if esper.has_component(entity, component)],
        "statuses": {status: left for status, left in statuses.left.items() if left} if statuses else {},
    }
