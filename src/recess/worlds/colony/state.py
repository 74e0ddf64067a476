"""A colony as the player sees it."""

import esper

from recess.components.armor import Armor
from recess.components.colony.altered import Altered
from recess.components.colony.inspires import Inspired
from recess.components.colony.pacing import Rhythm
from recess.components.colony.reactions import abilities_among
from recess.components.colony.resources import Graveyard, Hearts, Hive, Larder, Squad, Throne
from recess.components.colony.royal import Crowned, Impostor
from recess.components.common.layers import ANT, BEE, GROUND, TRASH
from recess.components.common.statuses import Statuses
from recess.components.container import Container
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.entities import kind_of, position_of
from recess.engine.scene import Scene
from recess.state.colony import ColonyState, GroundState, InsectState, WaveState
from recess.worlds.colony.mission import colony_challenge, prompt_state
from recess.worlds.colony.orders import Orders

_CHAMBER = -1
_NO_LETTER = "?"
_MARKS = {"container": Container, "crowned": Crowned, "impostor": Impostor, "inspired": Inspired}


def colony_state(content: Content, level: Colony, scene: Scene) -> ColonyState:
    hive = scene.resources[Hive]
    coming = hive.squads[hive.sent :]
    ground = [_ground(scene, entity) for entity in scene.everyone(GROUND)]
    state: ColonyState = {
        "turn": scene.clock.turn,
        "outcome": scene.clock.outcome,
        "food": scene.resources[Larder].food,
        "hive": sum(squad.size for squad in coming),
        "ants": _insects(level, scene, ANT),
        "bees": _insects(level, scene, BEE),
        "map": _map(content, level, ground),
        "ground": ground,
        "owned": [{"id": scene.ids[trash], "kind": kind_of(trash)} for trash in scene.everyone(TRASH)],
        "cards": Orders(content, level, scene).cards(),
        "endless": level.is_endless,
        "challenge": colony_challenge(level, scene),
        "prompt": prompt_state(level, scene),
        "waves": [_wave(content, level, squad) for squad in coming],
        "dawn": level.dawn,
        "larder": level.larder,
        "beaten": dict(scene.resources[Graveyard].bees),
        "income": level.income,
        "breached": scene.resources[Throne].breached,
    }
    if hearts := scene.resources.get(Hearts):
        state["hearts"] = hearts.left
    if level.waves_first:
        state["waves_first"] = True
    if level.evict:
        state["evict"] = True
    return state


def _ground(scene: Scene, ground: int) -> GroundState:
    tunnel, place = divmod(position_of(ground).place, scene.board.width)
    return {"id": scene.ids[ground], "kind": kind_of(ground), "tunnel": tunnel, "place": place}


def _map(content: Content, level: Colony, ground: list[GroundState]) -> list[str]:
    rows = list(level.rows)
    for patch in ground:
        row = rows[patch["tunnel"]]
        letter = content.grounds[patch["kind"]].letter or _NO_LETTER
        rows[patch["tunnel"]] = row[: patch["place"]] + letter + row[patch["place"] + 1 :]
    return rows


def _wave(content: Content, level: Colony, squad: Squad) -> WaveState:
    return {
        "turn": squad.turn,
        "tunnel": squad.tunnel,
        "kind": squad.kind,
        "armor": squad.armor or content.bees[squad.kind].armor,
        "count": squad.size,
        "place": len(level.rows[0]) - 1 if squad.place is None else squad.place,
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
        "stacks": _stacks(insect),
        "copies": _copied_kind(insect),
        "resting": _resting(insect),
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
    return statuses.in_force() if statuses else {}


def _stacks(insect: int) -> dict[str, int]:
    altered = esper.try_component(insect, Altered)
    return dict(altered.stacks) if altered else {}


def _copied_kind(insect: int) -> str | None:
    altered = esper.try_component(insect, Altered)
    return ".".join(altered.copied) if altered and altered.copied else None


def _resting(insect: int) -> dict[str, int | None]:
    rhythm = esper.try_component(insect, Rhythm)
    if rhythm is None:
        return {}
    resting: dict[str, int | None] = {}
    for ability in abilities_among(esper.components_for_entity(insect)):
        if rhythm.has_used_up(ability):
            resting[ability.name] = None
        elif rhythm.waits.get(ability.name, 0) > 1:
            resting[ability.name] = rhythm.waits[ability.name] - 1
    return resting
