"""The moves that take no time: deploying and removing."""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from recess.components.colony import Larder
from recess.components.royal import Crowned
from recess.components.trait import ANT
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.events import Appeared, Removed
from recess.engine.scene import Scene
from recess.systems.deployment import enlist, objection
from recess.systems.presence import despawn
from recess.text import quoted, slug, suggestion
from recess.worlds.world import IllegalMove

END = "end"


@dataclass(slots=True)
class Orders:
    content: Content
    level: Colony
    scene: Scene

    def legal(self) -> Iterator[str]:
        length = self.scene.board.width
        spelt = [f"{tunnel} {place}" for tunnel in range(len(self.level.rows)) for place in range(length)]
        for kind in self.level.ants or ():
            ant = self.content.ants[kind]
            if ant.cost <= self.scene[Larder].food:
                free = (place for place in range(len(spelt)) if not objection(self.scene, ant.traits, place))
                yield from (f"deploy {kind} {spelt[place]}" for place in free)
        for place in sorted(self.scene.layers[ANT].places):
            if not esper.has_component(self.scene.at(ANT, place)[0], Crowned):
                yield f"remove {spelt[place]}"

    def carry_out(self, words: list[str]) -> None:
        match words:
            case ["deploy", kind, tunnel, place]:
                self._deploy(slug(kind), self._place(tunnel, place))
            case ["remove", tunnel, place]:
                self._remove(self._place(tunnel, place))
            case _:
                raise IllegalMove(f'The moves are "deploy ANT TUNNEL PLACE", "remove TUNNEL PLACE" and "{END}".')

    def _deploy(self, kind: str, place: int) -> None:
        offered, larder = self.level.ants or (), self.scene[Larder]
        if kind not in offered:
            raise IllegalMove(f"There is no ant {quoted(kind)} in this level; {suggestion(kind, offered)}")
        ant = self.content.ants[kind]
        if reason := objection(self.scene, ant.traits, place):
            raise IllegalMove(f"{ant.name} {reason}.")
        if ant.cost > larder.food:
            raise IllegalMove(f"{ant.name} costs {ant.cost} food, and you have {larder.food}.")
        larder.food -= ant.cost
        self.scene.events.append(Appeared(self.scene.ids[enlist(self.scene, kind, place, ant.components())]))

    def _remove(self, place: int) -> None:
        ants = self.scene.at(ANT, place)
        if not ants:
            raise IllegalMove("There is no ant to remove there.")
        if esper.has_component(ants[0], Crowned):
            raise IllegalMove("The true queen cannot be removed.")
        self.scene.events.append(Removed(self.scene.ids[ants[0]]))
        despawn(self.scene, ants[0])

    def _place(self, tunnel: str, place: str) -> int:
        length = self.scene.board.width
        return _index(tunnel, "tunnel", len(self.level.rows)) * length + _index(place, "place", length)


def _index(word: str, what: str, limit: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and int(word) < limit):
        raise IllegalMove(f"There is no {what} {quoted(word)}; they count from 0 to {limit - 1}.")
    return int(word)
