from recess.components.armor import Armor
from recess.components.colony.guards import Guards
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.hit.stages import DamageModifier, Hit
from recess.systems.colony.hit.targeting import is_fair_game
from recess.systems.colony.pacing import use


class Guarding(DamageModifier):
    """The first guard in acting order steps in. It comes before resistances, so that those are the guard's own."""

    component = Guards

    def modify(self, scene: Scene, hit: Hit) -> None:
        victim = position_of(hit.victim)
        if not hit.damage or victim.layer == position_of(hit.attacker).layer:
            return
        for guard, guards, armor in scene.query(victim.layer, Guards, Armor):
            scene.count_work(1, guard, guards.name)
            is_near = scene.board.is_in_area(victim.place, position_of(guard).place, guards.area(victim.layer))
            can_step_in = guard != hit.victim and armor.points > 0 and is_near
            if can_step_in and is_fair_game(scene, guard, guards, hit.victim) and use(scene, guard, guards):
                hit.victim = guard
                return
