"""The moves that take no time: deploying, removing and evicting."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from recess.components.colony.resources import Hand, Larder, Tally
from recess.components.colony.royal import Crowned
from recess.components.common.layers import ANT
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.scene import Scene
from recess.state.colony import CardState
from recess.systems.colony.cards import is_at_its_most, play_card, price, take_off, turns_to_wait, why_not_there
from recess.text import counted, quoted, slug, suggestion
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
            if self._why_not_now(card):
                continue
            ant = self.content.ants[card["kind"]]
            components = ant.components()
            for place, spelling in enumerate(spelt):
                if not why_not_there(scene, card["kind"], components, ant.deploying, place):
                    yield f"deploy {card['kind']} {spelling}"
        for place in sorted(scene.occupied(ANT)):
            outermost, *guests = scene.at(ANT, place)
            if not esper.has_component(outermost, Crowned):
                yield f"remove {spelt[place]}"
            if self.level.evict and guests and not esper.has_component(guests[0], Crowned):
                yield f"evict {spelt[place]}"

    def deploy(self, typed_kind: str, typed_tunnel: str, typed_place: str) -> None:
        place = self._place(typed_tunnel, typed_place)
        kind = slug(typed_kind)
        if kind not in self._offered():
            raise IllegalMove(f"There is no ant {quoted(kind)} in this level; {suggestion(kind, self._offered())}")
        ant = self.content.ants[kind]
        card = self._card(kind)
        if reason := why_not_there(self.scene, kind, ant.components(), ant.deploying, place):
            raise IllegalMove(f"{ant.name} {reason}.")
        if reason := self._why_not_now(card):
            raise IllegalMove(reason)
        self._pay_for(card)
        play_card(self.scene, kind, ant.deploying, place)

    def remove(self, typed_tunnel: str, typed_place: str) -> None:
        ants = self.scene.at(ANT, self._place(typed_tunnel, typed_place))
        if not ants:
            raise IllegalMove("There is no ant to remove there.")
        self._take_off(ants[0])

    def evict(self, typed_tunnel: str, typed_place: str) -> None:
        guests = self.scene.at(ANT, self._place(typed_tunnel, typed_place))[1:]
        if not guests:
            raise IllegalMove("There is no guest to evict there.")
        self._take_off(guests[0])

    def _take_off(self, ant: int) -> None:
        if esper.has_component(ant, Crowned):
            raise IllegalMove("The true queen cannot be removed.")
        take_off(self.scene, ant)

    def _offered(self) -> tuple[str, ...]:
        if hand := self.scene.resources.get(Hand):
            return tuple(hand.left)
        return self.level.ants or ()

    def _card(self, kind: str) -> CardState:
        ant = self.content.ants[kind]
        ready_in = turns_to_wait(self.scene, kind, ant.deploying)
        if hand := self.scene.resources.get(Hand):
            return {"kind": kind, "cost": 0, "left": hand.left[kind], "ready_in": ready_in}
        cost = price(self.scene, kind, ant.cost, ant.deploying)
        return {"kind": kind, "cost": cost, "left": None, "ready_in": ready_in}

    def _why_not_now(self, card: CardState) -> str | None:
        ant = self.content.ants[card["kind"]]
        food = self.scene.resources[Larder].food
        if card["ready_in"]:
            return f"{ant.name} is ready in {counted(card['ready_in'], 'turn')}."
        if card["cost"] > food:
            return f"{ant.name} costs {card['cost']} food, and you have {food}."
        if card["left"] == 0:
            return f"Your hand has no {ant.name} left."
        if is_at_its_most(self.scene, card["kind"], ant.deploying):
            return f"The board has as many of {ant.name} as it can: {ant.deploying.most}."
        return None

    def _pay_for(self, card: CardState) -> None:
        resources = self.scene.resources
        if hand := resources.get(Hand):
            hand.left[card["kind"]] -= 1
        resources[Larder].food -= card["cost"]
        tally = resources[Tally]
        tally.spent += card["cost"]
        tally.deploys += 1
        tally.this_turn += (card["kind"],)
        if recharge := self.content.ants[card["kind"]].recharge:
            tally.ready_at[card["kind"]] = self.scene.clock.turn + recharge

    def _place(self, typed_tunnel: str, typed_place: str) -> int:
        tunnel = _index(typed_tunnel, "tunnel", len(self.level.rows))
        column = _index(typed_place, "place", self.scene.board.width)
        return self.scene.board.place_at(tunnel, column)


def _index(word: str, what: str, limit: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word) < limit):
        raise IllegalMove(f"There is no {what} {quoted(word)}; they count from 0 to {limit - 1}.")
    return int(word)
