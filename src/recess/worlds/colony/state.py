"""A colony as the player sees it."""

import esper

from recess.components.armor import Armor
from recess.components.colony.inspires import Inspired
from recess.components.colony.resources import Hive, Larder, Squad
from recess.components.colony.royal import Crowned, Impostor
from recess.components.common.layers import ANT, BEE
from recess.components.common.statuses import Statuses
from recess.components.container import Container
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.entities import kind_of, position_of
from recess.engine.scene import Scene
from recess.state.colony import ColonyState, InsectState, WaveState
from recess.worlds.colony.mission import colony_challenge, prompt_state
from recess.worlds.colony.orders import Orders

_CHAMBER = -1
_MARKS = {"container": Container, "crowned": Crowned, "impostor": Impostor, "inspired": Inspired}


def colony_state(content: Content, level: Colony, scene: Scene) -> ColonyState:
    hive = scene.resources[Hive]
    coming = hive.squads[hive.sent :]
    return {
        "turn": scene.clock.turn,
        "outcome": scene.clock.outcome,
        "food": scene.resources[Larder].food,
        "hive": sum(squad.size for squad in coming),
        "ants": _insects(level, scene, ANT),
        "bees": _insects(level, scene, BEE),
        "map": list(level.rows),
        "cards": Orders(content, level, scene).cards(),
        "endless": level.endless is not None,
        "challenge": colony_challenge(level, scene),
        "prompt": prompt_state(level, scene),
        "waves": [_wave(content, squad) for squad in coming],
    }


def _wave(content: Content, squad: Squad) -> WaveState:
    return {
        "turn": squad.turn,
        "tunnel": squad.tunnel,
        "kind": squad.kind,
        "armor": squad.armor or content.bees[squad.kind].armor,
        "count": squad.size,
    }


def _insects(level: Colony, scene: Scene, layer: str) -> list[InsectState]:
    insects = [_insect(level, scene, insect) for insect in scene.everyone(layer)]
    return sorted(insects, key=lambda insect: (insect["tunnel"], insect["place"]))


def _insect(level: Colony, scene: Scene, insect: int) -> InsectState:
    armor = esper.component_for_entity(insect, Armor)
    tunnel, place = _tunnel_and_place(level, position_of(insect).place)
    return {
        "id": scene.ids[insect],
        "kind": kind_of(insect),
        "tunnel": tunnel,
        "place": place,
        "armor": armor.points,
        "full_armor": armor.full,
        "marks": [mark for mark, component in _MARKS.items() if esper.has_component(insect, component)],
        "statuses": _statuses(insect),
    }


def _tunnel_and_place(level: Colony, board_place: int) -> tuple[int, int]:
    """On the board, the chamber's places come after all the tunnels, one for each."""
    length = len(level.rows[0])
    chamber_begins = len(level.rows) * length
    if board_place >= chamber_begins:
        return board_place - chamber_begins, _CHAMBER
    return divmod(board_place, length)


def _statuses(insect: int) -> dict[str, int]:
    statuses = esper.try_component(insect, Statuses)
    if statuses is None:
        return {}
    return {status: left for status, left in statuses.left.items() if left}
