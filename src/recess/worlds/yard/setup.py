"""Who and what stands where when a leg begins."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple

import esper

from recess.components.common.layers import CLASSMATE, MINE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.match import Bell, Match
from recess.components.yard.mine import Mine, Minefield
from recess.components.yard.patrol import Patrol
from recess.components.yard.pupil import Choosy, Desk, Intelligence, Seat, TurnOrder
from recess.components.yard.talks import ItemNames
from recess.components.yard.trash import UNKNOWN, Pool
from recess.content.catalog import Content
from recess.content.definitions import yard_ground
from recess.content.definitions.base import map_rows
from recess.content.definitions.matches import Mines
from recess.content.definitions.yard import Yard
from recess.content.definitions.yard_ground import places_of
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.engine.system import SetUp
from recess.systems.yard.litter import drawn_from, drop
from recess.worlds.yard.minefield import lay_mines

_WASTE_FOR_A_PRIZE = 20


class _Plan(NamedTuple):
    teacher: int
    starts: list[int]
    trash: dict[int, str]
    riches: list[int]


def populate(scene: Scene, content: Content, level: Yard) -> None:
    """In each later leg, everybody takes the start and the place in the order of the seat before."""
    for layer in (CLASSMATE, TEACHER, TRASH):
        for entity in scene.everyone(layer):
            scene.despawn(entity)
    rng = Rng(scene.resources[Match].deal)
    leg = len(scene.resources[Match].earlier)
    plan = _drawn(map_rows(level.map), level.legend) if level.map else _scattered(level, rng)
    kinds = level.trash or ()
    frequencies = [content.trash[kind].frequency for kind in kinds]
    scene.resources.add(Pool(kinds, tuple(accumulate(frequencies))), TurnOrder(leg % len(plan.starts)))
    if level.bell:
        scene.resources.add(Bell(scene.clock.turn + level.bell))
    for seat in range(len(level.classmates)):
        start = plan.starts[(seat - leg) % len(plan.starts)]
        _add_classmate(scene, content, level, seat, start, rng)
    _add_teacher(scene, level, plan.teacher)
    _add_item_names(scene, content, level)
    for rule in scene.rules_of(SetUp):
        rule.set_up(scene, rng)
    _add_trash(scene, level, plan, rng)
    _add_riches(scene, content, level, plan, rng)
    if level.mines and leg == 0:  # They stay for every leg, and so does what is known of them.
        _add_mines(scene, level.mines, places_of(yard_ground.WASTE, level.ground), rng)


def _add_classmate(scene: Scene, content: Content, level: Yard, seat: int, start: int, rng: Rng) -> None:
    kind = level.classmates[seat]
    classmate = content.classmates[kind]
    bot = classmate.bot
    if level.rivals and seat >= level.players:
        bot = level.rivals
    lowest_iq, highest_iq = level.iq or classmate.iq
    components = [
        *classmate.components(speech=level.speech),
        Seat(seat, bot),
        Intelligence(rng.between(lowest_iq, highest_iq)),
    ]
    if level.swaps and seat < level.players:
        components.append(Choosy())
    entity = scene.spawn(CLASSMATE, kind, start, components)
    if level.pockets is not None:
        esper.component_for_entity(entity, Pockets).size = level.pockets


def _add_teacher(scene: Scene, level: Yard, home: int) -> None:
    components = [*scene.blueprints(TEACHER, level.teacher), Desk(tuple(scene.board.exits[home].values()))]
    start = home
    if level.beat:
        components.append(Patrol(level.beat))
        start = level.beat[0]
    scene.spawn(TEACHER, level.teacher, start, components)


def _add_item_names(scene: Scene, content: Content, level: Yard) -> None:
    if level.speech:
        kinds = (*(level.trash or ()), *level.legend.values())
        scene.resources.add(ItemNames({kind: content.trash[kind].name for kind in kinds}))


def _add_trash(scene: Scene, level: Yard, plan: _Plan, rng: Rng) -> None:
    for place, kind in sorted(plan.trash.items()):
        if kind != UNKNOWN:
            drop(scene, kind, place)
        elif level.revealed:
            drop(scene, drawn_from(scene.resources[Pool], rng), place)
        else:
            scene.spawn(TRASH, UNKNOWN, place, [])


def _add_riches(scene: Scene, content: Content, level: Yard, plan: _Plan, rng: Rng) -> None:
    """From the most valuable quarter of the pool. What is eaten counts as the least."""

    def rank(kind: str) -> tuple[bool, int]:
        item = content.trash[kind]
        return item.is_eaten, -item.value

    kinds = scene.resources[Pool].kinds
    best = sorted(kinds, key=rank)[: 1 + len(kinds) // 4]
    for place in plan.riches:
        drop(scene, rng.pick(best), place, level.riches)


def _add_mines(scene: Scene, mines: Mines, waste: list[int], rng: Rng) -> None:
    bare = [place for place in waste if not scene.at(TRASH, place)]
    scene.resources.add(Minefield(tuple(bare)))
    for place in lay_mines(scene.board, waste, bare, mines.count, rng):
        scene.spawn(MINE, MINE, place, [Mine(mines.daze, mines.loses)])


def _drawn(rows: tuple[str, ...], legend: dict[str, str]) -> _Plan:
    kinds = {yard_ground.TRASH_LETTER: UNKNOWN, **legend}
    trash = {place: kinds[letter] for place, letter in enumerate("".join(rows)) if letter in kinds}
    return _Plan(
        teacher=places_of(yard_ground.TEACHER_LETTER, rows)[0],
        starts=places_of(yard_ground.CLASSMATE_LETTER, rows),
        trash=trash,
        riches=[place for place in places_of(yard_ground.RICHES_LETTER, rows) if place not in trash],
    )


def _scattered(level: Yard, rng: Rng) -> _Plan:
    teacher = rng.pick(places_of(yard_ground.SCHOOL, level.ground))
    taken = rng.sample(places_of(yard_ground.OUTSIDE, level.ground), level.heaps + len(level.classmates))
    waste = places_of(yard_ground.WASTE, level.ground)
    riches = rng.sample(waste, ceil(len(waste) / _WASTE_FOR_A_PRIZE)) if level.trash else []
    return _Plan(teacher, taken[level.heaps :], dict.fromkeys(taken[: level.heaps], UNKNOWN), sorted(riches))
