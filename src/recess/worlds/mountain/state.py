"""A mountain as the hunter sees it: the shape of the caves, and what has been sensed so far."""

from collections.abc import Iterator

import esper

from recess.components.hunt import LURKER, Deadly, Prize, Trail
from recess.components.trait import HUNTER
from recess.content.definitions.mountain import Mountain
from recess.engine.scene import Outcome, Scene
from recess.engine.snapshot import Json
from recess.systems.presence import kind_of
from recess.systems.tree_traversal import senses


def mountain_state(level: Mountain, scene: Scene) -> Json:
    (hunter,) = scene.everyone(HUNTER)
    trail = esper.component_for_entity(hunter, Trail)
    statuses = dict.fromkeys(trail.frontier, "open") | dict.fromkeys(trail.visited, "visited")
    rooms = [_room(level, scene, room, statuses.get(room, "dark")) for room in range(len(level.names))]
    way_up = [trail.visited[-1]]
    while (parent := level.parents[way_up[-1]]) is not None:
        way_up.append(parent)
    path = [level.names[room] for room in reversed(way_up)]
    return {
        "at": path[-1],
        "visited": [level.names[room] for room in trail.visited],
        "path": path,
        "hunter": {"id": scene.ids[hunter], "kind": kind_of(hunter), "room": way_up[0]},
        "rooms": rooms,
        "report": list(_report([rooms[room] for room in trail.visited], path, scene.clock.outcome)),
    }


def _room(level: Mountain, scene: Scene, room: int, status: str) -> Json:
    """Once the hunt is over, nothing is secret."""
    visited, over = status == "visited", scene.clock.outcome is not None
    lurkers = scene.at(LURKER, room) if over else ()
    return {
        "id": room,
        "parent": level.parents[room],
        "status": status,
        "name": level.names[room] if over or status != "dark" else None,
        "near_scales": visited and senses(scene, room, Prize),
        "stench": visited and senses(scene, room, Deadly),
        "holds": kind_of(lurkers[0]) if lurkers else None,
    }


def _report(visited: list[Json], path: list[str], outcome: Outcome | None) -> Iterator[str]:
    for room in visited:
        yield f"Entering the {room['name']}"
        if room["near_scales"]:
            yield "We've neared the scales!"
        if room["stench"]:
            yield "We smell a Wumpus!"
    if outcome == "lost":
        yield "The Wumpus got us!"
    elif outcome == "won":
        yield from ("We've found the scales!", "...The path is...", f"Start at the {path[0]}")
        yield from (f"and then visit the {name}" for name in path[1:])
