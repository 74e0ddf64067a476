"""The moves that take no time: deploying and removing."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import esper

from recess.components.colony.resources import Hand, Larder, Tally
from recess.components.colony.royal import Crowned
from recess.components.common.layers import ANT
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.events import Appeared, Removed
from recess.engine.scene import Scene
from recess.systems.colony.deployment import enlist, objection
from recess.systems.presence import despawn
from recess.text import quoted, slug, suggestion
from recess.worlds.world import IllegalMove

END = "end"


@dataclass(slots=True)
class Orders:
    content: Content
    level: Colony
    scene: Scene

    def cards(self) -> list[tuple[str, int, int | None]]:
        """Each ant on offer, its cost, and how many are left if there is a limit."""
        if Hand in self.scene:
            return [(kind, 0, left) for kind, left in self.scene[Hand].left.items()]
        return [(kind, self.content.ants[kind].cost, None) for kind in self.level.ants or ()]

    def legal(self) -> Iterator[str]:
        length = self.scene.board.width
        spelt = [f"{tunnel} {place}" for tunnel in range(len(self.level.rows)) for place in range(length)]
        for kind, cost, left in self.cards():
            ant = self.content.ants[kind]
            if cost <= self.scene[Larder].food and left != 0:
                free = (place for place in range(len(spelt)) if not objection(self.scene, ant.traits, place))
                yield from (f"deploy {kind} {spelt[place]}" for place in free)
        for place in sorted(self.scene.layers[ANT].places):
            if not esper.has_component(self.scene.at(ANT, place)[0], Crowned):
                yield f"remove {spelt[place]}"

    def carry_out(self, kind: str | None, place: int) -> None:
        if kind is None:
            self._remove(place)
        else:
            self._deploy(kind, place)

    def _deploy(self, kind: str, place: int) -> None:
        scene, larder, tally = self.scene, self.scene[Larder], self.scene[Tally]
        hand = scene[Hand].left if Hand in scene else None
        offered = (self.level.ants or ()) if hand is None else hand
        if kind not in offered:
            raise IllegalMove(f"There is no ant {quoted(kind)} in this level; {suggestion(kind, offered)}")
        ant = self.content.ants[kind]
        cost = ant.cost if hand is None else 0
        if reason := objection(scene, ant.traits, place):
            raise IllegalMove(f"{ant.name} {reason}.")
        if cost > larder.food:
            raise IllegalMove(f"{ant.name} costs {cost} food, and you have {larder.food}.")
        if hand is not None:
            if not hand[kind]:
                raise IllegalMove(f"Your hand has no {ant.name} left.")
            hand[kind] -= 1
        larder.food -= cost
        tally.spent, tally.deploys, tally.this_turn = tally.spent + cost, tally.deploys + 1, (*tally.this_turn, kind)
        scene.events.append(Appeared(scene.ids[enlist(scene, kind, place, ant.components())]))

    def _remove(self, place: int) -> None:
        ants = self.scene.at(ANT, place)
        if not ants:
            raise IllegalMove("There is no ant to remove there.")
        if esper.has_component(ants[0], Crowned):
            raise IllegalMove("The true queen cannot be removed.")
        self.scene.events.append(Removed(self.scene.ids[ants[0]]))
        despawn(self.scene, ants[0])


@lru_cache(maxsize=4096)
def parse(move: str, tunnels: int, length: int) -> tuple[str | None, int] | None:
    """The ant (None for the remover) and the place, or None for the end of the turn."""
    match move.lower().split():
        case ["end"]:
            return None
        case ["deploy", kind, tunnel, place]:
            return slug(kind), _index(tunnel, "tunnel", tunnels) * length + _index(place, "place", length)
        case ["remove", tunnel, place]:
            return None, _index(tunnel, "tunnel", tunnels) * length + _index(place, "place", length)
    raise IllegalMove(f'The moves are "deploy ANT TUNNEL PLACE", "remove TUNNEL PLACE" and "{END}".')


def _index(word: str, what: str, limit: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word) < limit):
        raise IllegalMove(f"There is no {what} {quoted(word)}; they count from 0 to {limit - 1}.")
    return int(word)
