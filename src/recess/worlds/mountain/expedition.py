"""An expedition's set-up, and its part of the state."""

import esper

from recess.components.common.layers import FIND, HUNTER, LURKER
from recess.components.mountain.expedition import Bag, Carcass, Find, Hoard, Lantern, Quiver
from recess.components.mountain.hunt import Deadly, Prize
from recess.content.catalog import Content
from recess.content.definitions.expedition import Expedition
from recess.engine.entities import kind_of, position_of
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.state.mountain import ExpeditionEnding, ExpeditionState, RoomState
from recess.systems.mountain.bagging import lay_find
from recess.systems.mountain.lurkers import holds
from recess.worlds.mountain.generator import Puzzle


def set_out(scene: Scene, content: Content, expedition: Expedition, puzzle: Puzzle, rng: Rng) -> None:
    def find_of(reward: str) -> Find:
        return Find(reward, content.rewards[reward].oil)

    (hunter,) = scene.everyone(HUNTER)
    for kit in (Lantern(expedition.oil), Quiver(expedition.arrows), Bag()):
        scene.attach(hunter, kit)
    if expedition.hoard:
        for wumpus, _ in scene.query(LURKER, Deadly):
            scene.attach(wumpus, Hoard(find_of(expedition.hoard)))
    # Lairs are among them, so that a find proves nothing about its room.
    side_rooms = [room for room in range(len(puzzle.chart.parents)) if room not in puzzle.way]
    rooms = rng.sample(side_rooms, min(len(expedition.finds), len(side_rooms)))
    for reward, room in zip(expedition.finds, rooms, strict=False):
        lay_find(scene, find_of(reward), room)


def expedition_state(scene: Scene, hunter: int, expedition: Expedition) -> ExpeditionState:
    return {
        "oil": esper.component_for_entity(hunter, Lantern).oil,
        "full": expedition.oil,
        "arrows": esper.component_for_entity(hunter, Quiver).arrows,
        "bag": list(esper.component_for_entity(hunter, Bag).rewards),
        "shot": len(scene.query(LURKER, Carcass)),
        "rescue": expedition.rescue,
        "ending": _ending(scene, position_of(hunter).place),
    }


def add_to_rooms(scene: Scene, hunter: int, rooms: list[RoomState]) -> None:
    """What lies in each, and what the lantern and the arrows have shown."""
    lit = esper.component_for_entity(hunter, Lantern).lit
    for room in rooms:
        room["finds"] = [kind_of(find) for find in scene.at(FIND, room["id"])]
        room["lit"] = room["id"] in lit
        room["shot"] = None
    for target in esper.component_for_entity(hunter, Quiver).targets:
        rooms[target]["shot"] = "hit" if holds(scene, target, Carcass) else "miss"


def _ending(scene: Scene, room: int) -> ExpeditionEnding | None:
    match scene.clock.outcome:
        case "won":
            return "scales" if holds(scene, room, Prize) else "left"
        case "lost":
            return "wumpus" if holds(scene, room, Deadly) else "dry"
    return None
