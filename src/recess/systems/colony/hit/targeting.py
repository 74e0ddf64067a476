"""The one way to pick targets among those in reach, for harm or for help."""

from collections.abc import Mapping, Sequence
from functools import partial

from recess.components.colony.aim import Aim, Pick
from recess.components.colony.tags import EMPTY
from recess.components.common.layers import ANT, BEE
from recess.engine.entities import position_of
from recess.engine.scene import Scene
from recess.systems.colony.armor import armor_left, wounds_of
from recess.systems.colony.tags import passes, tags_as_seen, tags_of
from recess.systems.colony.terrain import ground_at

Crowds = Mapping[int, Sequence[int]]
"""The candidates in each place, nearest place first."""


def candidates(scene: Scene, actor: int, aim: Aim) -> Crowds:
    return fair_game(scene, actor, aim, scene.crowds_in_reach(actor, aim))


def fair_game(scene: Scene, actor: int, aim: Aim, crowds: Crowds) -> Crowds:
    if not aim.is_choosy:
        return crowds
    is_fair = partial(is_fair_game, scene, actor, aim)
    return {place: list(filter(is_fair, crowd)) for place, crowd in crowds.items()}


def is_fair_game(scene: Scene, actor: int, aim: Aim, insect: int) -> bool:
    if aim.with_armor and not aim.with_armor[0] <= armor_left(insect) <= aim.with_armor[1]:
        return False
    return passes(tags_as_seen(scene, insect, actor, aim.name), aim.only, aim.except_)


def pick(scene: Scene, actor: int, aim: Aim, crowds: Crowds) -> list[int]:
    if aim.pick == "all":
        return [insect for crowd in crowds.values() for insect in crowd if insect != actor or aim.itself]
    if aim.each_tunnel:
        return [insect for tunnel in _by_tunnel(scene, crowds) for insect in _choose(scene, actor, aim, tunnel)]
    return _choose(scene, actor, aim, crowds)


def pick_places(scene: Scene, actor: int, aim: Aim) -> list[int]:
    """For themselves, and not for who is in them."""
    position = position_of(actor)
    places = scene.board.in_area(position.place, aim.area(position.layer))
    scene.count_work(len(places), actor, aim.name)
    if aim.only or aim.except_:
        places = tuple(place for place in places if passes(_tags_of_a_place(scene, place), aim.only, aim.except_))
    if aim.pick == "all":
        return list(places)
    groups = _by_tunnel(scene, dict.fromkeys(places, ())) if aim.each_tunnel else [places]
    return [place for group in groups for place in _choose_places(scene, actor, aim, list(group))]


def _choose_places(scene: Scene, actor: int, aim: Aim, places: list[int]) -> list[int]:
    if aim.pick == "random":
        return scene.rng.sample(places, min(aim.up_to, len(places)))
    if aim.pick == "farthest":
        places = _farthest_first(scene, actor, places)
    return places[: aim.up_to]


def _choose(scene: Scene, actor: int, aim: Aim, crowds: Crowds) -> list[int]:
    """From the first place that has any, and from the next while more are wanted."""
    if aim.pick == "farthest":
        crowds = {place: crowds[place] for place in _farthest_first(scene, actor, list(crowds))}
    if aim.anywhere:
        crowds = {0: [insect for crowd in crowds.values() for insect in crowd]}
    chosen = []
    for crowd in crowds.values():
        rest = list(crowd)
        if actor in rest and not aim.itself:
            rest.remove(actor)
        while rest:
            chosen.append(_one_of(scene, rest, aim.pick))
            if len(chosen) == aim.up_to:
                return chosen
            scene.count_work(len(rest), actor, aim.name)
            rest.remove(chosen[-1])
    return chosen


def _one_of(scene: Scene, crowd: Sequence[int], how: Pick) -> int:
    if how in ("first", "farthest") or len(crowd) == 1:
        return crowd[0]
    if how == "weakest":
        return min(crowd, key=armor_left)
    if how == "strongest":
        return max(crowd, key=armor_left)
    if how == "most-hurt":
        return max(crowd, key=wounds_of)
    return scene.rng.pick(crowd)


def _farthest_first(scene: Scene, actor: int, places: Sequence[int]) -> list[int]:
    here = position_of(actor).place
    return sorted(places, key=lambda place: -scene.board.columns_between(here, place))


def _by_tunnel(scene: Scene, crowds: Crowds) -> list[Crowds]:
    tunnels: dict[int, dict[int, Sequence[int]]] = {}
    for place, crowd in crowds.items():
        tunnels.setdefault(place // scene.board.width, {})[place] = crowd
    return list(tunnels.values())


def _tags_of_a_place(scene: Scene, place: int) -> set[str]:
    tags = {tag for side in (ANT, BEE) for insect in scene.at(side, place) for tag in tags_of(insect)}
    return {ground_at(scene, place), *(tags or [EMPTY])}
