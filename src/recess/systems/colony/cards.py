"""What a card costs, when it is ready, and where it can go."""

from collections.abc import Sequence

import esper

from recess.components.colony.deploys import Deploys
from recess.components.colony.resources import Tally
from recess.components.colony.royal import Crowned
from recess.components.colony.tags import in_words
from recess.components.colony.trick import Trick
from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.engine.entities import kind_of
from recess.engine.rules import Rule
from recess.engine.scene import Scene
from recess.systems.colony.counting import count_for_a_kind
from recess.systems.colony.deployment import bring_in, objection
from recess.systems.colony.hit.deaths import dismiss
from recess.systems.colony.moments import announce
from recess.systems.colony.tags import tags_of
from recess.text import with_article


class Deploying(Rule):
    """It takes no time, so it is no part of a tick: the player's moves call the functions here."""

    also_carries_out = (Deploys, Trick)


def price(scene: Scene, kind: str, cost: int, deploys: Deploys) -> int:
    if deploys.dearer:
        cost += deploys.dearer * _on_the_board(scene, kind)
    if deploys.cheaper and cost:
        cost = max(1, cost - deploys.cheaper.times(count_for_a_kind(scene, deploys.cheaper, ANT, kind)))
    return cost


def turns_to_wait(scene: Scene, kind: str, deploys: Deploys) -> int:
    ready_at = max(deploys.after, scene.resources[Tally].ready_at.get(kind, 0))
    return max(0, ready_at - scene.clock.turn)


def is_at_its_most(scene: Scene, kind: str, deploys: Deploys) -> bool:
    return deploys.most is not None and _on_the_board(scene, kind) >= deploys.most


def why_not_there(scene: Scene, kind: str, ant: Sequence[Component], deploys: Deploys, place: int) -> str | None:
    """As the end of a sentence about the ant."""
    if not deploys.replaces:
        return objection(scene, kind, ant, place)
    replaced = _replaced(scene, deploys, place)
    if replaced is None:
        return f"must be played on {with_article(in_words(deploys.replaces))}"
    return objection(scene, kind, ant, place, leaving=replaced)


def play_card(scene: Scene, kind: str, deploys: Deploys, place: int) -> None:
    with scene.chain:
        if (replaced := _replaced(scene, deploys, place)) is not None:
            take_off(scene, replaced)
        bring_in(scene, ANT, kind, place, scene.blueprints(ANT, kind))


def take_off(scene: Scene, ant: int) -> None:
    with scene.chain:
        dismiss(scene, ant)
        announce(scene, "removed", ant)


def _replaced(scene: Scene, deploys: Deploys, place: int) -> int | None:
    for ant in scene.at(ANT, place):
        if not tags_of(ant).isdisjoint(deploys.replaces) and not esper.has_component(ant, Crowned):
            return ant
    return None


def _on_the_board(scene: Scene, kind: str) -> int:
    return sum(kind_of(ant) == kind for ant in scene.everyone(ANT))
