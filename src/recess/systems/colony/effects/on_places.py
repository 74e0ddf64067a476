"""What a hit does whether or not its target survives."""

from recess.components.colony.attack import Attack
from recess.components.colony.resources import Larder
from recess.components.colony.tags import Origin
from recess.engine.events import GroundChanged, Harvested
from recess.engine.scene import Scene
from recess.systems.colony.counting import added
from recess.systems.colony.drowning import dunk_all
from recess.systems.colony.hit.stages import PlaceEffect
from recess.systems.colony.spawning import draw_kind, spawn_near
from recess.systems.colony.terrain import lay


class Feeding(PlaceEffect):
    key = "food"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int, target: int | None) -> None:
        larder = scene.resources[Larder]
        if gain := max(weapon.food + added(scene, attacker, weapon, "food", target), -larder.food):
            larder.food += gain
            scene.events.append(Harvested(scene.ids[attacker], gain))


class Landscaping(PlaceEffect):
    key = "ground"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int, target: int | None) -> None:
        assert weapon.ground
        if not scene.board.is_on_the_grid(place):  # A bee's last step takes its reactions into the queen's chamber.
            return
        ground = lay(scene, weapon.ground, place)
        scene.attach(ground, Origin(scene.ids[attacker]))
        scene.events.append(GroundChanged(*divmod(place, scene.board.width), weapon.ground))
        dunk_all(scene, place)


class Spawning(PlaceEffect):
    key = "spawns"

    def apply(self, scene: Scene, attacker: int, weapon: Attack, place: int, target: int | None) -> None:
        for _ in range(weapon.count + added(scene, attacker, weapon, "count", target)):
            scene.count_work(scene.board.width, attacker, weapon.name)
            drawn = draw_kind(scene, weapon.spawns, attacker, attacker if target is None else target)
            spawn = spawn_near(scene, *drawn, place, attacker, weapon.spawn_armor) if drawn else None
            if spawn is not None:
                scene.attach(spawn, Origin(scene.ids[attacker]))
