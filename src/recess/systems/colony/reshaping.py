"""The one way to change an insect on the board: it gets the components of a kind, as its statuses patch that."""

from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.colony.altered import Altered
from recess.components.colony.pacing import Rhythm
from recess.components.colony.reactions import abilities_among
from recess.components.colony.royal import Crowned, Impostor, Royal
from recess.components.colony.trick import Trick
from recess.components.common.component import Component
from recess.components.common.kind import Kind
from recess.components.common.layers import ANT, BEE
from recess.engine.entities import kind_of, position_of
from recess.engine.events import Became
from recess.engine.scene import Scene
from recess.systems.colony.armor import armor_among
from recess.systems.colony.deployment import objection, stand
from recess.systems.colony.drowning import dunk
from recess.systems.colony.hit.deaths import dismiss
from recess.systems.colony.pacing import start_afresh
from recess.systems.colony.spawning import draw_kind, spawn_near


def alter(scene: Scene, insect: int, stacks: dict[str, int]) -> None:
    """Make these its patching statuses."""
    _refit(scene, insect, Altered(stacks, _altered(insect).copied))


def copy_attacks(scene: Scene, insect: int, model: int) -> None:
    _refit(scene, insect, Altered(_altered(insect).stacks, (position_of(model).layer, kind_of(model))))


def _refit(scene: Scene, insect: int, altered: Altered) -> None:
    """An ability that it gains starts afresh; its own keep their rhythm."""
    before = _altered(insect)
    if altered == before or esper.has_component(insect, Impostor):
        return
    kind = kind_of(insect)
    old = _blueprint(scene, insect, kind, before)
    new = _blueprint(scene, insect, kind, altered)
    _replace_components(scene, insect, old, [*new, altered])
    _resize(insect, esper.component_for_entity(insect, Armor).full + armor_among(new) - armor_among(old))
    known = {ability.name for ability in abilities_among([*old, *_blueprint(scene, insect, kind, Altered())])}
    start_afresh(insect, [ability for ability in abilities_among(new) if ability.name not in known])
    dunk(scene, insect)


def become(scene: Scene, insect: int, kinds: Sequence[str], model: int | None) -> None:
    """Royals stay what they are, and nobody becomes one. An ant needs room in its new shape."""
    if esper.has_component(insect, Crowned) or esper.has_component(insect, Impostor):
        return
    drawn = draw_kind(scene, kinds, insect, model)
    if drawn is None:
        return
    side, kind = drawn
    plain = scene.blueprints(side, kind)
    position = position_of(insect)
    if not {Royal, Trick}.isdisjoint(map(type, plain)):
        return
    if side != position.layer:
        _change_sides(scene, insect, side, kind)
    elif side == BEE or not objection(scene, kind, plain, position.place, leaving=insect):
        _change_kind(scene, insect, kind)


def _change_kind(scene: Scene, insect: int, kind: str) -> None:
    altered = _altered(insect)
    old = _blueprint(scene, insect, kind_of(insect), altered)
    new = _blueprint(scene, insect, kind, altered)
    _replace_components(scene, insect, old, [*new, Kind(kind)])
    # One that a wave made tougher than its kind, or weaker, stays so.
    toughness = esper.component_for_entity(insect, Armor).full / armor_among(old)
    _resize(insect, round(armor_among(new) * toughness))
    start_afresh(insect, abilities_among(new))
    scene.events.append(Became(scene.ids[insect], kind))
    position = position_of(insect)
    if position.layer == ANT:
        stand(scene, insect, position.place)  # It may have turned into a container.
    else:
        dunk(scene, insect)


def _change_sides(scene: Scene, insect: int, side: str, kind: str) -> None:
    """It is a new insect, without the old one's statuses. If there is no room for that, it only leaves."""
    armor = esper.component_for_entity(insect, Armor)
    dismiss(scene, insect)
    turncoat = spawn_near(scene, side, kind, position_of(insect).place, insect)
    if turncoat is not None:
        new = esper.component_for_entity(turncoat, Armor)
        new.points = max(1, new.full - armor.lost)


def _replace_components(scene: Scene, insect: int, old: Sequence[Component], new: Sequence[Component]) -> None:
    """Its armor and its rhythm are its own, and not its kind's."""
    own = [each for each in (Armor, Rhythm) if esper.has_component(insect, each)]
    lost = {type(component) for component in old}.difference(own)
    scene.refit(insect, lost, [component for component in new if type(component) not in own])


def _resize(insect: int, full: int) -> None:
    """The armor that it has lost stays lost, down to 1."""
    armor = esper.component_for_entity(insect, Armor)
    lost = armor.lost
    armor.full = max(1, full)
    armor.points = max(1, armor.full - lost)


def _blueprint(scene: Scene, insect: int, kind: str, altered: Altered) -> list[Component]:
    statuses = [status for status in sorted(altered.stacks) for _ in range(altered.stacks[status])]
    return scene.blueprints(position_of(insect).layer, kind, statuses, altered.copied)


def _altered(insect: int) -> Altered:
    return esper.try_component(insect, Altered) or Altered()
