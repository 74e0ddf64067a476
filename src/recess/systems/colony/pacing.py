"""Whether an ability can be used just now."""

from collections.abc import Iterable

import esper

from recess.components.armor import Armor
from recess.components.colony.pacing import Ability, Rhythm
from recess.components.colony.resources import Larder
from recess.engine.events import Harvested, Tried
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.counting import count_for


class Resting(System):
    """Each action that begins brings an insect's resting abilities nearer to being ready."""

    component = Rhythm

    def process(self, scene: Scene, tick: Tick) -> None:
        for _, rhythm in tick.query(Rhythm):
            rhythm.waits = {name: wait - 1 for name, wait in rhythm.waits.items() if wait > 1}
            rhythm.used_lately = {}
            rhythm.actions += 1


def is_ready(scene: Scene, insect: int, ability: Ability) -> bool:
    if not ability.is_paced:
        return True
    rhythm = esper.component_for_entity(insect, Rhythm)
    if ability.name in rhythm.waits or rhythm.has_used_up(ability):
        return False
    if ability.per_turn and rhythm.used_lately.get(ability.name, 0) >= ability.per_turn:
        return False
    if ability.needs:
        least, most = ability.needs.limits
        if not least <= count_for(scene, ability.needs, insect, ability.name) <= most:
            return False
    return _is_worn_down(insect, ability.below) and scene.resources[Larder].food >= ability.costs


def use(scene: Scene, insect: int, ability: Ability) -> bool:
    """Call it once there is a target. False if the ability is not ready or luck is against it."""
    if not ability.is_paced:
        return True
    rhythm = esper.component_for_entity(insect, Rhythm)
    if not (is_ready(scene, insect, ability) and _is_the_nth(rhythm, ability) and _is_lucky(scene, insect, ability)):
        return False
    if ability.every > 1:
        rhythm.waits[ability.name] = ability.every
    if ability.uses:
        rhythm.used[ability.name] = rhythm.used.get(ability.name, 0) + 1
    if ability.per_turn:
        rhythm.used_lately[ability.name] = rhythm.used_lately.get(ability.name, 0) + 1
    if ability.costs:
        scene.resources[Larder].food -= ability.costs
        scene.events.append(Harvested(scene.ids[insect], -ability.costs))
    return True


def start_afresh(insect: int, abilities: Iterable[Ability]) -> None:
    """For abilities that it has only just got."""
    if rhythm := esper.try_component(insect, Rhythm):
        for ability in abilities:
            rhythm.begin(ability)


def stop_waiting(insect: int) -> None:
    if rhythm := esper.try_component(insect, Rhythm):
        rhythm.waits = {}


def _is_worn_down(insect: int, percent: int) -> bool:
    armor = esper.try_component(insect, Armor)  # The ground has none.
    return armor is None or 100 * armor.points <= percent * armor.full


def _is_the_nth(rhythm: Rhythm, ability: Ability) -> bool:
    if ability.nth == 1:
        return True
    rhythm.tries[ability.name] = (rhythm.tries.get(ability.name, 0) + 1) % ability.nth
    return rhythm.tries[ability.name] == 0


def _is_lucky(scene: Scene, insect: int, ability: Ability) -> bool:
    if ability.chance in (0, 100):
        return bool(ability.chance)
    worked = scene.rng.chance(ability.chance)
    scene.events.append(Tried(scene.ids[insect], ability.name, worked))
    return worked
