"""The one way for an insect to get a status, and to lose it."""

import esper

from recess.components.colony.altered import Altered, Lasting
from recess.components.colony.effects import DIGEST, FRIGHT, SLOW, STUN
from recess.components.common.layers import ANT, BEE, STATUS
from recess.components.common.statuses import Statuses
from recess.engine.entities import position_of
from recess.engine.events import Cured
from recess.engine.scene import AfterTick, Scene
from recess.engine.tick import Tick
from recess.systems.colony.immunity import is_immune
from recess.systems.colony.reshaping import alter
from recess.systems.common.statuses import count_down, give_status, has_ever_had, has_status

_COUNTED_BY_THEIR_OWN_RULES = (SLOW, STUN, FRIGHT, DIGEST)


class WearingOff(AfterTick):
    """When the bees have acted, statuses have a turn less to go, and the patches of those that are over come off."""

    component = Altered

    def finish(self, scene: Scene, tick: Tick) -> None:
        if tick.layer != BEE or tick.again:
            return
        with scene.chain:
            for insect, altered in (*scene.query(ANT, Altered), *scene.query(BEE, Altered)):
                for status in altered.stacks:
                    if status not in _COUNTED_BY_THEIR_OWN_RULES:
                        count_down(insect, status)
                _drop_spent_patches(scene, insect)


def afflict(scene: Scene, insect: int, status: str, turns: int | None = None) -> None:
    """For as long as the status says, unless `turns` are given. Fright works only once in a life."""
    if is_immune(insect, status) or (status == FRIGHT and has_ever_had(insect, status)):
        return
    lasting = _lasting(scene, status)
    turns = turns or lasting.turns
    if scene.tick and status in (STUN, FRIGHT):
        scene.tick.interrupt(insect)
    if status not in _COUNTED_BY_THEIR_OWN_RULES and _has_begun_its_turn(scene, insect):
        turns += 1
    give_status(scene, insect, status, turns)
    if lasting.has_patch or status not in _COUNTED_BY_THEIR_OWN_RULES:
        altered = esper.try_component(insect, Altered) or Altered()
        alter(scene, insect, altered.stacks | {status: min(lasting.stacks, altered.stacks.get(status, 0) + 1)})


def cure(scene: Scene, insect: int, status: str) -> None:
    if has_status(insect, status):
        esper.component_for_entity(insect, Statuses).left[status] = 0
        scene.events.append(Cured(scene.ids[insect], status))
        _drop_spent_patches(scene, insect)


def _has_begun_its_turn(scene: Scene, insect: int) -> bool:
    """Such a turn does not count toward a status."""
    return scene.tick is not None and scene.tick.layer in (position_of(insect).layer, BEE)


def _drop_spent_patches(scene: Scene, insect: int) -> None:
    if altered := esper.try_component(insect, Altered):
        alter(scene, insect, {status: times for status, times in altered.stacks.items() if has_status(insect, status)})


def _lasting(scene: Scene, status: str) -> Lasting:
    (lasting,) = scene.blueprints(STATUS, status)
    assert isinstance(lasting, Lasting)
    return lasting
