import esper

from recess.components.hunt import LURKER, Deadly, Prize, Trail
from recess.components.trait import HUNTER
from recess.content.definitions.mountain import Mountain
from recess.engine.board import Board
from recess.engine.luck import Luck
from recess.engine.scene import Rules
from recess.engine.snapshot import Json
from recess.engine.system import Cue
from recess.systems.movement import Movement
from recess.systems.presence import spawn
from recess.systems.tree_traversal import TreeTraversal
from recess.text import quoted, slug, suggestion
from recess.worlds.mountain.state import mountain_state
from recess.worlds.world import IllegalMove, SceneWorld

ROOT = 0


class MountainWorld(SceneWorld[Mountain]):
    goal = "Find the golden scales. Where you smell a Wumpus, one is waiting in a room just below."

    rules = Rules(Movement(), TreeTraversal())

    def _board(self) -> Board:
        return self.level.board

    def _set_up(self, luck: Luck) -> None:
        scene, level = self.scene, self.level
        spawn(scene, HUNTER, level.hunter, ROOT, self.content.blueprint(HUNTER, level.hunter))
        spawn(scene, LURKER, "scales", level.places[level.scales], [Prize()])
        for lair in level.wumpuses:
            spawn(scene, LURKER, "wumpus", level.places[lair], [Deadly()])
        self._enter(ROOT)

    def _moves(self) -> list[str]:
        return [f"enter {name}" for name in self._trail().frontier.values()]

    def _play(self, move: str) -> None:
        verb, _, name = move.lstrip().partition(" ")
        if verb.lower() != "enter":
            raise IllegalMove('The only move is "enter ROOM NAME".')
        self._enter(self._open_room(name))
        self.scene.clock.turn += 1

    def _state(self) -> Json:
        return mountain_state(self.level, self.scene)

    def _open_room(self, name: str) -> int:
        trail, room = self._trail(), self.level.places.get(name)
        if room is None:
            room = next((place for place, known in trail.frontier.items() if slug(known) == slug(name)), None)
        if room in trail.frontier:
            return room
        if room in trail.visited:
            raise IllegalMove(f"You have already been in the {name}.")
        raise IllegalMove(f"No open tunnel leads to {quoted(name)}; {suggestion(name, trail.frontier.values())}")

    def _enter(self, room: int) -> None:
        (hunter,) = self.scene.everyone(HUNTER)
        self.scene.run(Cue(HUNTER, {hunter}, [([hunter], room)]))

    def _trail(self) -> Trail:
        return esper.component_for_entity(self.scene.everyone(HUNTER)[0], Trail)
