import esper

from recess.components.armor import Armor
from recess.components.colony.pacing import Rhythm
from recess.components.colony.resists import Resists
from recess.components.colony.tags import SAME_ATTACKER
from recess.engine.entities import kind_of
from recess.engine.scene import Scene
from recess.systems.colony.counting import added
from recess.systems.colony.hit.stages import DamageModifier, Hit
from recess.systems.colony.moments import announce
from recess.systems.colony.pacing import use
from recess.systems.colony.tags import passes


class Resisting(DamageModifier):
    component = Resists

    def modify(self, scene: Scene, hit: Hit) -> None:
        resists = esper.try_component(hit.victim, Resists)
        if resists is None:
            return
        victim = hit.victim
        rhythm = esper.component_for_entity(victim, Rhythm)
        if _applies(resists, hit, rhythm) and use(scene, victim, resists):
            stopped = _reflect(scene, hit) if resists.reflects else _soften(scene, hit, resists)
            announce(scene, "resists", victim, [hit.attacker], stopped, by=hit.weapon.all_tags)
        if hit.damage and hit.victim == victim != hit.attacker:
            rhythm.hurt_by = kind_of(hit.attacker)


def _applies(resists: Resists, hit: Hit, rhythm: Rhythm) -> bool:
    """A hit without damage, if it is an enemy's, can still have effects to stop."""
    stops_effects = (resists.effects or resists.reflects) and hit.weapon.side != "friends"
    if not hit.damage and not (stops_effects and hit.attacker != hit.victim):
        return False
    tags = hit.weapon.all_tags
    if rhythm.hurt_by == kind_of(hit.attacker):
        tags |= {SAME_ATTACKER}
    return passes(tags, resists.only, resists.except_)


def _soften(scene: Scene, hit: Hit, resists: Resists) -> int:
    """Returns the damage that is stopped."""
    whole = hit.damage
    less = whole * resists.percent // 100 + resists.damage + added(scene, hit.victim, resists, "damage", hit.attacker)
    if whole:
        hit.damage = max(min(whole, resists.least), whole - less)
    hit.has_effects = not resists.effects
    return max(0, whole - hit.damage)


def _reflect(scene: Scene, hit: Hit) -> int:
    """With nobody to send it back to, it is only stopped."""
    whole = hit.damage
    armor = esper.try_component(hit.attacker, Armor)
    if armor and armor.points > 0 and scene.is_on_board(hit.attacker):
        hit.victim = hit.attacker
    else:
        hit.damage = 0
        hit.has_effects = False
    return whole
