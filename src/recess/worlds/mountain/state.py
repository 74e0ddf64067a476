"""A mountain as the hunter sees it: the shape of the caves, and what has been sensed so far."""

from collections.abc import Iterator

import esper

from recess.components.common.layers import HUNTER, LURKER
from recess.components.mountain.expedition import Carcass
from recess.components.mountain.hunt import Caves, Clues, Deadly, Prize, Trail
from recess.content.definitions.mountain import Mountain
from recess.engine.entities import kind_of
from recess.engine.scene import Scene
from recess.engine.tree import way_to
from recess.state.common import ChallengeState, Outcome
from recess.state.mountain import ExpeditionState, MountainState, PyramidState, RoomState, RoomStatus
from recess.systems.mountain.lurkers import holds, is_just_below
from recess.worlds.missions import challenge_state, tip_state
from recess.worlds.mountain.expedition import add_to_rooms, expedition_state


def tree_of(level: Mountain, scene: Scene) -> Mountain | Caves:
    """Whichever has the rooms' names and parents."""
    return scene.resources[Caves] if level.pyramid else level


def mountain_state(level: Mountain, scene: Scene) -> MountainState:
    hunter, trail = scene.query(HUNTER, Trail)[0]
    tree = tree_of(level, scene)
    pyramid = level.pyramid
    here = trail.visited[-1]
    statuses = _statuses(trail, len(tree.names))
    if pyramid:
        clues = esper.component_for_entity(hunter, Clues)
        solved = holds(scene, here, Prize)
        rooms = [_pyramid_room(scene, clues, room, status, solved=solved) for room, status in enumerate(statuses)]
    else:
        rooms = [_drawn_room(level, scene, room, status) for room, status in enumerate(statuses)]
    expedition = None
    if level.expedition:
        expedition = expedition_state(scene, hunter, level.expedition)
        add_to_rooms(scene, hunter, rooms)
    path = [tree.names[room] for room in way_to(tree.parents, here)]
    return {
        "turn": scene.clock.turn,
        "outcome": scene.clock.outcome,
        "at": tree.names[here],
        "visited": [tree.names[room] for room in trail.visited],
        "path": path,
        "hunter": {"id": scene.ids[hunter], "kind": kind_of(hunter), "room": here},
        "rooms": rooms,
        "report": [*_report([rooms[room] for room in trail.visited]), *_end(path, scene.clock.outcome, expedition)],
        "pyramid": _pyramid(level),
        "expedition": expedition,
        "challenge": _challenge(level, scene),
        "prompt": tip_state(level.prompts, scene.clock),
    }


def _pyramid(level: Mountain) -> PyramidState | None:
    if level.pyramid is None:
        return None
    pyramid: PyramidState = {"children": level.pyramid.children, "wumpuses": level.pyramid.wumpuses}
    if level.expedition:
        pyramid["hoard"] = level.expedition.hoard
    return pyramid


def _statuses(trail: Trail, rooms: int) -> list[RoomStatus]:
    statuses: list[RoomStatus] = ["dark"] * rooms
    for room in trail.frontier:
        statuses[room] = "open"
    for room in trail.visited:
        statuses[room] = "visited"
    return statuses


def _drawn_room(level: Mountain, scene: Scene, room: int, status: RoomStatus) -> RoomState:
    """Once the hunt is over, nothing is secret."""
    over = scene.clock.outcome is not None
    visited = status == "visited"
    return {
        "id": room,
        "parent": level.parents[room],
        "status": status,
        "name": level.names[room] if over or status != "dark" else None,
        "near_scales": visited and is_just_below(scene, room, Prize),
        "stench": visited and is_just_below(scene, room, Deadly),
        "holds": _lurker(scene, room) if over else None,
    }


def _pyramid_room(scene: Scene, clues: Clues, room: int, status: RoomStatus, *, solved: bool) -> RoomState:
    """Without the scales only a Wumpus that was met shows, so the puzzle is still one after an undo or a retry."""
    caves = scene.resources[Caves]
    if room in clues.stench:  # It may have been lit, and never entered.
        status = "visited"
    revealed = (solved or status == "visited") and not holds(scene, room, Carcass)
    return {
        "id": room,
        "parent": caves.parents[room],
        "status": status,
        "name": caves.names[room],
        "touches": list(caves.touches[room]),
        "stench": clues.stench.get(room),
        "echo": clues.echo.get(room),
        "near_scales": clues.echo.get(room) == 1,
        "holds": _lurker(scene, room) if revealed else None,
    }


def _lurker(scene: Scene, room: int) -> str | None:
    lurkers = scene.at(LURKER, room)
    return kind_of(lurkers[0]) if lurkers else None


def _challenge(level: Mountain, scene: Scene) -> ChallengeState | None:
    text = level.challenge_text()
    if text is None:
        return None
    return challenge_state(text, {"rooms": scene.clock.turn}, {"rooms": scene.resources[Caves].par})


def _report(visited: list[RoomState]) -> Iterator[str]:
    for room in visited:
        yield f"Entering the {room['name']}"
        if room.get("echo"):
            yield f"Stench {room['stench']}, echo {room['echo']}"
            continue
        if room["near_scales"]:
            yield "We've neared the scales!"
        if room["stench"]:
            yield "We smell a Wumpus!"


def _end(path: list[str], outcome: Outcome | None, expedition: ExpeditionState | None) -> Iterator[str]:
    """The last lines of the report."""
    ending = expedition["ending"] if expedition else None
    if ending == "left":
        yield "We've left without the scales."
    elif ending == "dry":
        yield "The lantern has run dry!"
    elif outcome == "lost":
        yield "The Wumpus got us!"
    elif outcome == "won":
        yield "We've found the scales!"
        yield "...The path is..."
        yield f"Start at the {path[0]}"
        for name in path[1:]:
            yield f"and then visit the {name}"
