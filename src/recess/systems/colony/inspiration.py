"""Who becomes `Inspired`. What that does to their damage is `InspiredDamage`."""

from collections.abc import Sequence

import esper

from recess.components.colony.aim import Weapon
from recess.components.colony.inspires import Inspired, Inspires
from recess.engine.entities import position_of
from recess.engine.events import Affected
from recess.engine.scene import Scene
from recess.engine.system import System
from recess.engine.tick import Tick
from recess.systems.colony.hit.stages import OnAttack
from recess.systems.colony.hit.targeting import candidates, pick
from recess.systems.colony.pacing import is_ready, use


class InspiringByExample(OnAttack):
    component = Inspires

    def react(self, scene: Scene, attacker: int) -> None:
        if inspires := esper.try_component(attacker, Inspires):
            _inspire(scene, attacker, inspires)


class Cheering(System):
    """One that has no attack at all, not even a last blast, sets no example. It inspires with every action."""

    component = Inspires

    def process(self, scene: Scene, tick: Tick) -> None:
        for leader, inspires in tick.query(Inspires):
            if not _can_fight(leader):
                _inspire(scene, leader, inspires)


def _can_fight(insect: int) -> bool:
    components: Sequence[object] = esper.components_for_entity(insect)
    return any(isinstance(component, Weapon) for component in components)


def _inspire(scene: Scene, leader: int, inspires: Inspires) -> None:
    if not is_ready(scene, leader, inspires):
        return
    uninspired = {}
    for place, crowd in candidates(scene, leader, inspires).items():
        if place != position_of(leader).place:
            uninspired[place] = [insect for insect in crowd if not esper.has_component(insect, Inspired)]
    followers = pick(scene, leader, inspires, uninspired)
    if not followers or not use(scene, leader, inspires):
        return
    for follower in followers:
        scene.attach(follower, Inspired(inspires.factor))
        scene.events.append(Affected(scene.ids[follower], "inspired"))
