"""The moves that take no time: deploying and removing."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from recess.components.colony.resources import Hand, Larder, Tally
from recess.components.colony.royal import Crowned
from recess.components.common.layers import ANT
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.events import Appeared, Removed
from recess.engine.scene import Scene
from recess.state.colony import CardState
from recess.systems.colony.deployment import enlist, objection
from recess.text import quoted, slug, suggestion
from recess.worlds.world import IllegalMove

END = "end"


@dataclass(slots=True)
class Orders:
    content: Content
    level: Colony
    scene: Scene

    def cards(self) -> list[CardState]:
        return [self._card(kind) for kind in self._offered()]

    def legal(self) -> Iterator[str]:
        scene = self.scene
        spelt = [f"{tunnel} {place}" for tunnel in range(len(self.level.rows)) for place in range(scene.board.width)]
        for card in self.cards():
            if card["cost"] > scene.resources[Larder].food or card["left"] == 0:
                continue
            traits = self.content.ants[card["kind"]].traits
            for place, spelling in enumerate(spelt):
                if not objection(scene, traits, place):
                    yield f"deploy {card['kind']} {spelling}"
        for place in sorted(scene.occupied(ANT)):
            if not esper.has_component(scene.at(ANT, place)[0], Crowned):
                yield f"remove {spelt[place]}"

    def deploy(self, typed_kind: str, typed_tunnel: str, typed_place: str) -> None:
        place = self._place(typed_tunnel, typed_place)
        kind = slug(typed_kind)
        if kind not in self._offered():
            raise IllegalMove(f"There is no ant {quoted(kind)} in this level; {suggestion(kind, self._offered())}")
        ant = self.content.ants[kind]
        card = self._card(kind)
        food = self.scene.resources[Larder].food
        if reason := objection(self.scene, ant.traits, place):
            raise IllegalMove(f"{ant.name} {reason}.")
        if card["cost"] > food:
            raise IllegalMove(f"{ant.name} costs {card['cost']} food, and you have {food}.")
        if card["left"] == 0:
            raise IllegalMove(f"Your hand has no {ant.name} left.")
        self._pay_for(card)
        deployed = enlist(self.scene, kind, place, ant.components())
        self.scene.events.append(Appeared(self.scene.ids[deployed]))

    def remove(self, typed_tunnel: str, typed_place: str) -> None:
        ants = self.scene.at(ANT, self._place(typed_tunnel, typed_place))
        if not ants:
            raise IllegalMove("There is no ant to remove there.")
        outermost = ants[0]
        if esper.has_component(outermost, Crowned):
            raise IllegalMove("The true queen cannot be removed.")
        self.scene.events.append(Removed(self.scene.ids[outermost]))
        self.scene.despawn(outermost)

    def _offered(self) -> tuple[str, ...]:
        if hand := self.scene.resources.get(Hand):
            return tuple(hand.left)
        return self.level.ants or ()

    def _card(self, kind: str) -> CardState:
        if hand := self.scene.resources.get(Hand):
            return {"kind": kind, "cost": 0, "left": hand.left[kind]}
        return {"kind": kind, "cost": self.content.ants[kind].cost, "left": None}

    def _pay_for(self, card: CardState) -> None:
        resources = self.scene.resources
        if hand := resources.get(Hand):
            hand.left[card["kind"]] -= 1
        resources[Larder].food -= card["cost"]
        tally = resources[Tally]
        tally.spent += card["cost"]
        tally.deploys += 1
        tally.this_turn += (card["kind"],)

    def _place(self, typed_tunnel: str, typed_place: str) -> int:
        tunnel = _index(typed_tunnel, "tunnel", len(self.level.rows))
        column = _index(typed_place, "place", self.scene.board.width)
        return self.scene.board.place_at(tunnel, column)


def _index(word: str, what: str, limit: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word) < limit):
        raise IllegalMove(f"There is no {what} {quoted(word)}; they count from 0 to {limit - 1}.")
    return int(word)
