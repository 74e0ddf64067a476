"""A mountain as the hunter sees it: the shape of the caves, and what has been sensed so far."""

from collections.abc import Iterator

import esper

from recess.components.common.layers import HUNTER, LURKER
from recess.components.mountain.hunt import Caves, Clues, Deadly, Prize, Trail
from recess.content.definitions.mountain import Mountain
from recess.engine.entities import kind_of
from recess.engine.scene import Scene
from recess.engine.tree import way_to
from recess.state.common import ChallengeState, Outcome
from recess.state.mountain import MountainState, RoomState, RoomStatus
from recess.systems.mountain.lurkers import is_just_below
from recess.worlds.missions import challenge_state, tip_state


def tree_of(level: Mountain, scene: Scene) -> Mountain | Caves:
    """Whichever has the rooms' names and parents."""
    return scene.resources[Caves] if level.pyramid else level


def mountain_state(level: Mountain, scene: Scene) -> MountainState:
    hunter, trail = scene.query(HUNTER, Trail)[0]
    tree = tree_of(level, scene)
    pyramid = level.pyramid
    statuses = _statuses(trail, len(tree.names))
    if pyramid:
        clues = esper.component_for_entity(hunter, Clues)
        rooms = [_pyramid_room(scene, clues, room, status) for room, status in enumerate(statuses)]
    else:
        rooms = [_drawn_room(level, scene, room, status) for room, status in enumerate(statuses)]
    here = trail.visited[-1]
    path = [tree.names[room] for room in way_to(tree.parents, here)]
    return {
        "turn": scene.clock.turn,
        "outcome": scene.clock.outcome,
        "at": tree.names[here],
        "visited": [tree.names[room] for room in trail.visited],
        "path": path,
        "hunter": {"id": scene.ids[hunter], "kind": kind_of(hunter), "room": here},
        "rooms": rooms,
        "report": list(_report([rooms[room] for room in trail.visited], path, scene.clock.outcome)),
        "pyramid": {"children": pyramid.children, "wumpuses": pyramid.wumpuses} if pyramid else None,
        "challenge": _challenge(level, scene),
        "prompt": tip_state(level.prompts, scene.clock),
    }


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


def _pyramid_room(scene: Scene, clues: Clues, room: int, status: RoomStatus) -> RoomState:
    """A loss shows only the Wumpus that was met, so that the puzzle is still one after an undo or a retry."""
    caves = scene.resources[Caves]
    revealed = scene.clock.outcome == "won" or status == "visited"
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


def _report(visited: list[RoomState], path: list[str], outcome: Outcome | None) -> Iterator[str]:
    for room in visited:
        yield f"Entering the {room['name']}"
        if room.get("echo"):
            yield f"Stench {room['stench']}, echo {room['echo']}"
            continue
        if room["near_scales"]:
            yield "We've neared the scales!"
        if room["stench"]:
            yield "We smell a Wumpus!"
    if outcome == "lost":
        yield "The Wumpus got us!"
    elif outcome == "won":
        yield "We've found the scales!"
        yield "...The path is..."
        yield f"Start at the {path[0]}"
        for name in path[1:]:
            yield f"and then visit the {name}"
