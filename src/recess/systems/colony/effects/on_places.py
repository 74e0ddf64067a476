"""What a hit does whether or not its target survives."""

from recess.components.colony.attack import Attack
from recess.components.colony.resources import Larder
from recess.engine.events import GroundChanged, Harvested
from recess.engine.scene import Scene
from recess.systems.colony.drowning import dunk_all
from recess.systems.colony.hit.stages import PlaceEffect
from recess.systems.colony.spawning import draw_kind, spawn_near
from recess.systems.colony.terrain import lay


class Feeding(PlaceEffect):
    key = "food"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int) -> None:
        larder = scene.resources[Larder]
        if gain := max(weapon.food, -larder.food):
            larder.food += gain
            scene.events.append(Harvested(scene.ids[attacker], gain))


class Landscaping(PlaceEffect):
    key = "ground"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int) -> None:
        assert weapon.ground
        lay(scene, weapon.ground, place)
        scene.events.append(GroundChanged(*divmod(place, scene.board.width), weapon.ground))
        dunk_all(scene, place)


class Spawning(PlaceEffect):
    key = "spawns"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int) -> None:
        for _ in range(weapon.count):
            scene.count_work(scene.board.width, attacker, weapon.name)
            side, kind = draw_kind(scene, weapon.spawns, attacker)
            spawn_near(scene, side, kind, place, attacker)
