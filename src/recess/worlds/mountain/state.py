"""A mountain as the hunter sees it: the shape of the caves, and what has been sensed so far."""

from collections.abc import Iterator

import esper

from recess.components.common.layers import HUNTER, LURKER
from recess.components.mountain.hunt import Caves, Deadly, Prize, Senses, Trail
from recess.content.definitions.mountain import Mountain
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.engine.tree import way_to
from recess.state.common import Outcome
from recess.systems.presence import kind_of
from recess.systems.tree_traversal import senses
from recess.worlds.missions import challenge_state, tip_state


def tree_of(level: Mountain, scene: Scene) -> Mountain | Caves:
    """Whichever has the rooms' names and parents."""
    return scene[Caves] if level.pyramid else level


def mountain_state(level: Mountain, scene: Scene) -> Json:
    (hunter,), tree, pyramid = scene.everyone(HUNTER), tree_of(level, scene), level.pyramid
    trail = esper.component_for_entity(hunter, Trail)
    statuses = dict.fromkeys(trail.frontier, "open") | dict.fromkeys(trail.visited, "visited")
    rooms = [
        {"id": room, "parent": parent, "status": statuses.get(room, "dark")} for room, parent in enumerate(tree.parents)
    ]
    if pyramid:
        _describe_pyramid(rooms, scene, esper.component_for_entity(hunter, Senses))
    else:
        _describe_tree(rooms, scene, level)
    path = [tree.names[room] for room in way_to(tree.parents, trail.visited[-1])]
    par = scene[Caves].par if pyramid else None
    challenge = level.challenge_text()
    return {
        "at": path[-1],
        "visited": [tree.names[room] for room in trail.visited],
        "path": path,
        "hunter": {"id": scene.ids[hunter], "kind": kind_of(hunter), "room": trail.visited[-1]},
        "rooms": rooms,
        "report": list(_report([rooms[room] for room in trail.visited], path, scene.clock.outcome)),
        "pyramid": {"children": pyramid.children, "wumpuses": pyramid.wumpuses} if pyramid else None,
        "challenge": challenge_state(challenge, {"rooms": scene.clock.turn}, {"rooms": par}) if challenge else None,
        "prompt": tip_state(level.prompts, scene.clock),
    }


def _describe_tree(rooms: list[Json], scene: Scene, level: Mountain) -> None:
    """Once the hunt is over, nothing is secret."""
    over = scene.clock.outcome is not None
    for id, room in enumerate(rooms):
        visited = room["status"] == "visited"
        room["name"] = level.names[id] if over or room["status"] != "dark" else None
        room["near_scales"] = visited and senses(scene, id, Prize)
        room["stench"] = visited and senses(scene, id, Deadly)
        room["holds"] = _lurker(scene, id) if over else None


def _describe_pyramid(rooms: list[Json], scene: Scene, sensed: Senses) -> None:
    """A loss shows only the Wumpus that was met, so that the puzzle is still one after an undo or a retry."""
    caves, won = scene[Caves], scene.clock.outcome == "won"
    for id, room in enumerate(rooms):
        room["name"], room["touches"] = caves.names[id], list(caves.touches[id])
        room["stench"], room["echo"] = sensed.stench.get(id), sensed.echo.get(id)
        room["near_scales"] = room["echo"] == 1
        room["holds"] = _lurker(scene, id) if won or room["status"] == "visited" else None


def _lurker(scene: Scene, room: int) -> str | None:
    return next(map(kind_of, scene.at(LURKER, room)), None)


def _report(visited: list[Json], path: list[str], outcome: Outcome | None) -> Iterator[str]:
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
        yield from ("We've found the scales!", "...The path is...", f"Start at the {path[0]}")
        yield from (f"and then visit the {name}" for name in path[1:])
