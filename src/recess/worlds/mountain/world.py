from collections.abc import Sequence

from recess.components.common.layers import HUNTER, LURKER
from recess.components.mountain.expedition import Lantern, Quiver
from recess.components.mountain.hunt import Caves, Clues, Deadly, Prize, Trail
from recess.content.catalog import Content
from recess.content.definitions.mountain import Mountain, tunnels
from recess.engine.board import Board
from recess.engine.rng import Rng
from recess.engine.snapshot import Json
from recess.state.mountain import MountainState
from recess.systems.mountain.shooting import shoot
from recess.text import quoted, slug, suggestion
from recess.worlds.mountain.entrances import Entrances
from recess.worlds.mountain.expedition import set_out
from recess.worlds.mountain.generator import generate
from recess.worlds.mountain.rules import RULES
from recess.worlds.mountain.state import mountain_state, tree_of
from recess.worlds.scene_world import SceneWorld
from recess.worlds.world import IllegalMove

ROOT = 0
_TREE_GOAL = "Find the golden scales. Where you smell a Wumpus, one is waiting in a room just below."
_PYRAMID_GOAL = "Find the golden scales. They lie in a dead end, no Wumpus is on the way, and you never have to guess."
_EXPEDITION_GOAL = (
    "Fill your bag, and then take the golden scales or leave, before the oil runs out. "
    "The scales lie in a dead end, with no Wumpus and no find on the way."
)


class MountainWorld(SceneWorld[Mountain]):
    rules = RULES

    def __init__(self, content: Content, level: Mountain, seed: int) -> None:
        self.goal = _TREE_GOAL
        self._generated = None
        if pyramid := level.pyramid:
            self.goal = _EXPEDITION_GOAL if level.expedition else _PYRAMID_GOAL
            self._layout_seed = seed if pyramid.seed is None else pyramid.seed
            self._generated = generate(pyramid, self._layout_seed)
        super().__init__(content, level, seed)

    def restore(self, captured: Json) -> None:
        super().restore(captured)
        if caves := self.scene.resources.get(Caves):
            self.scene.board = tunnels(caves.names, caves.parents)

    def _board(self) -> Board:
        if self._generated is None:
            return self.level.board
        caves, _ = self._generated
        return tunnels(caves.names, caves.parents)

    def _set_up(self, rng: Rng) -> None:
        scene = self.scene
        level = self.level
        hunter = scene.spawn(HUNTER, level.hunter, ROOT, scene.blueprints(HUNTER, level.hunter))
        if self._generated:
            caves, puzzle = self._generated
            scene.resources.add(caves)
            scene.attach(hunter, Clues())
            scales = puzzle.scales
            lairs = sorted(puzzle.lairs)
        else:
            scales = level.places[level.scales]
            lairs = [level.places[lair] for lair in level.wumpuses]
        scene.spawn(LURKER, "scales", scales, [Prize()])
        for lair in lairs:
            scene.spawn(LURKER, "wumpus", lair, [Deadly()])
        if level.expedition:
            set_out(scene, self.content, level.expedition, puzzle, Rng.stream(self._layout_seed, "finds"))
        self._enter(ROOT)

    def _moves(self) -> Sequence[str]:
        frontier = self._trail().frontier
        if not self.level.expedition:
            return Entrances(frontier)
        quiver = self._quiver()
        shots = [f"shoot {name}" for room, name in frontier.items() if quiver.arrows and room not in quiver.targets]
        return [*Entrances(frontier), *shots, "leave"]

    def _play(self, move: str) -> None:
        verb, _, name = move.lstrip().partition(" ")
        match verb.lower():
            case "enter":
                self._enter(self._open_room(name))
                self.scene.clock.turn += 1
            case _ if not self.level.expedition:
                raise IllegalMove('The only move is "enter ROOM NAME".')
            case "shoot":
                self._shoot(name)
            case "leave" if not name.strip():
                self.scene.clock.outcome = "won"
            case _:
                raise IllegalMove('The moves are "enter ROOM NAME", "shoot ROOM NAME" and "leave".')

    def _state(self) -> MountainState:
        return mountain_state(self.level, self.scene)

    def _open_room(self, name: str) -> int:
        trail = self._trail()
        room = self._room_called(name)
        if room is not None and room in trail.frontier:
            return room
        names = tree_of(self.level, self.scene).names
        if any(names[visited] == name for visited in trail.visited):
            raise IllegalMove(f"You have already been in the {name}.")
        if any(names[room] == name for room in self._lit_rooms()):
            raise IllegalMove(f"The {name} is lit already, and there is nothing in it.")
        raise IllegalMove(f"No open tunnel leads to {quoted(name)}; {suggestion(name, trail.frontier.values())}")

    def _room_called(self, name: str) -> int | None:
        """A drawn room of exactly that name, or else an open one in any spelling."""
        if not self.level.pyramid and name in self.level.places:
            return self.level.places[name]
        for room, own_name in self._trail().frontier.items():
            if slug(own_name) == slug(name):
                return room
        return None

    def _enter(self, room: int) -> None:
        (hunter,) = self.scene.everyone(HUNTER)
        self.scene.process(HUNTER, steps={hunter: room})

    def _shoot(self, name: str) -> None:
        quiver = self._quiver()
        if not quiver.arrows:
            raise IllegalMove("You have no arrow.")
        room = self._open_room(name)
        if room in quiver.targets:
            raise IllegalMove(f"You have already shot at the {self._trail().frontier[room]}, so it is safe.")
        shoot(self.scene, quiver, room)

    def _lit_rooms(self) -> list[int]:
        return [room for _, lantern in self.scene.query(HUNTER, Lantern) for room in lantern.lit]

    def _quiver(self) -> Quiver:
        _, quiver = self.scene.query(HUNTER, Quiver)[0]
        return quiver

    def _trail(self) -> Trail:
        _, trail = self.scene.query(HUNTER, Trail)[0]
        return trail
