from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import esper

from recess.components.common.layers import HUNTER, LURKER
from recess.components.mountain.hunt import Caves, Deadly, Prize, Senses, Trail
from recess.content.catalog import Content
from recess.content.definitions.mountain import Mountain, tunnels
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.engine.scene import Rules
from recess.engine.snapshot import Json
from recess.engine.system import Cue
from recess.systems.mountain.sensing import Sensing
from recess.systems.movement import Movement
from recess.systems.presence import spawn
from recess.systems.tree_traversal import TreeTraversal
from recess.text import quoted, slug, suggestion
from recess.worlds.mountain.generator import generate
from recess.worlds.mountain.state import mountain_state, tree_of
from recess.worlds.world import IllegalMove, SceneWorld

ROOT = 0
_TREE_GOAL = "Find the golden scales. Where you smell a Wumpus, one is waiting in a room just below."
_PYRAMID_GOAL = "Find the golden scales. They lie in a dead end, no Wumpus is on the way, and you never have to guess."


class _Entrances(Sequence[str]):
    def __init__(self, frontier: dict[int, str]) -> None:
        self._names = frontier.values()

    def __len__(self) -> int:
        return len(self._names)

    def __iter__(self) -> Iterator[str]:
        return (f"enter {name}" for name in self._names)

    def __getitem__(self, index: Any) -> Any:
        index = range(len(self))[index]
        from_end = len(self) - 1 - index
        names = islice(self._names, index, None) if index < from_end else islice(reversed(self._names), from_end, None)
        return f"enter {next(names)}"


class MountainWorld(SceneWorld[Mountain]):
    rules = Rules(Movement(), TreeTraversal(), Sensing())

    def __init__(self, content: Content, level: Mountain, seed: int) -> None:
        pyramid = level.pyramid
        self.goal = _PYRAMID_GOAL if pyramid else _TREE_GOAL
        self._generated = generate(pyramid, seed if pyramid.seed is None else pyramid.seed) if pyramid else None
        super().__init__(content, level, seed)

    def restore(self, captured: Json) -> None:
        super().restore(captured)
        if self.level.pyramid:
            self.scene.board = tunnels(self.scene[Caves].names, self.scene[Caves].parents)

    def _board(self) -> Board:
        return tunnels(self._generated[0].names, self._generated[0].parents) if self._generated else self.level.board

    def _set_up(self, rng: Rng) -> None:
        scene, level = self.scene, self.level
        hunter = spawn(scene, HUNTER, level.hunter, ROOT, self.content.blueprint(HUNTER, level.hunter))
        if self._generated:
            caves, puzzle = self._generated
            scene.provide(caves)
            scene.attach(hunter, HUNTER, Senses())
            scales, lairs = puzzle.scales, sorted(puzzle.lairs)
        else:
            scales, lairs = level.places[level.scales], [level.places[lair] for lair in level.wumpuses]
        spawn(scene, LURKER, "scales", scales, [Prize()])
        for lair in lairs:
            spawn(scene, LURKER, "wumpus", lair, [Deadly()])
        self._enter(ROOT)

    def _moves(self) -> Sequence[str]:
        return _Entrances(self._trail().frontier)

    def _play(self, move: str) -> None:
        verb, _, name = move.lstrip().partition(" ")
        if verb.lower() != "enter":
            raise IllegalMove('The only move is "enter ROOM NAME".')
        self._enter(self._open_room(name))
        self.scene.clock.turn += 1

    def _state(self) -> Json:
        return mountain_state(self.level, self.scene)

    def _open_room(self, name: str) -> int:
        trail, room = self._trail(), None if self.level.pyramid else self.level.places.get(name)
        if room is None:
            room = next((place for place, known in trail.frontier.items() if slug(known) == slug(name)), None)
        if room in trail.frontier:
            return room
        names = tree_of(self.level, self.scene).names
        if any(names[visited] == name for visited in trail.visited):
            raise IllegalMove(f"You have already been in the {name}.")
        raise IllegalMove(f"No open tunnel leads to {quoted(name)}; {suggestion(name, trail.frontier.values())}")

    def _enter(self, room: int) -> None:
        (hunter,) = self.scene.everyone(HUNTER)
        self.scene.run(Cue(HUNTER, {hunter}, [([hunter], room)]))

    def _trail(self) -> Trail:
        return esper.component_for_entity(self.scene.everyone(HUNTER)[0], Trail)
