"""Who and what stands where when a leg begins."""

from itertools import accumulate
from typing import NamedTuple

from recess.components.common.layers import CLASSMATE, MINE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.match import Bell, Match
from recess.components.yard.mine import Mine, Survey
from recess.components.yard.patrol import Beat
from recess.components.yard.pupil import Grades, Rota, Seat, Wits
from recess.components.yard.trash import UNKNOWN, Eaten, Pool
from recess.content.catalog import Content
from recess.content.definitions import grounds
from recess.content.definitions.base import map_rows
from recess.content.definitions.grounds import places_of
from recess.content.definitions.matches import Mines
from recess.content.definitions.yard import Yard
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.systems.presence import despawn, spawn
from recess.systems.trash_pickup import drawn_from, drop
from recess.systems.yard.favouring import choose_lesson
from recess.worlds.yard.minefield import lay_mines


class _Plan(NamedTuple):
    teacher: int
    starts: list[int]
    trash: dict[int, str]
    riches: list[int]


def populate(scene: Scene, content: Content, level: Yard) -> None:
    """In each later leg, everybody takes the start and the place in the order of the seat before."""
    for layer in (CLASSMATE, TEACHER, TRASH):
        for entity in scene.everyone(layer):
            despawn(scene, entity)
    rng, leg = Rng(scene[Match].deal), len(scene[Match].earlier)
    plan = _drawn(map_rows(level.map), level.legend) if level.map else _scattered(level, rng)
    pool = level.trash or ()
    scene.provide(Pool(pool, tuple(accumulate(content.trash[kind].frequency for kind in pool))))
    scene.provide(Rota(leg % len(plan.starts)), *([Bell(scene.clock.turn + level.bell)] if level.bell else []))
    for number, kind in enumerate(level.classmates):
        classmate = content.classmates[kind]
        bot = level.rivals if level.rivals and number >= level.players else classmate.bot
        own = [Seat(number, bot), Wits(rng.between(*level.iq or classmate.iq))]
        own += [] if level.pockets is None else [Pockets(level.pockets)]
        spawn(scene, CLASSMATE, kind, plan.starts[(number - leg) % len(plan.starts)], [*classmate.components(), *own])
    duties = [Grades(tuple(scene.board.exits[plan.teacher].values())), *([Beat(level.beat)] if level.beat else [])]
    teacher = [*content.blueprint(TEACHER, level.teacher), *duties]
    spawn(scene, TEACHER, level.teacher, level.beat[0] if level.beat else plan.teacher, teacher)
    choose_lesson(scene, sorted({subject for id in pool if (subject := content.trash[id].subject)}), rng)
    _litter(scene, content, level, plan, rng)
    if level.mines and not leg:  # They stay for every leg, and so does what is known of them.
        _mine(scene, level.mines, places_of(grounds.WASTE, level.ground), rng)


def _litter(scene: Scene, content: Content, level: Yard, plan: _Plan, rng: Rng) -> None:
    for place, kind in sorted(plan.trash.items()):
        if kind == UNKNOWN and not level.revealed:
            spawn(scene, TRASH, kind, place, [])
        else:
            drop(scene, kind or drawn_from(scene[Pool], rng), place)
    if plan.riches:
        items, pool = content.trash, scene[Pool].kinds
        by_value = sorted(pool, key=lambda id: (Eaten in map(type, items[id].traits), -items[id].value))
        for place in plan.riches:
            drop(scene, rng.pick(by_value[: 1 + len(pool) // 4]), place, level.riches)


def _mine(scene: Scene, mines: Mines, waste: list[int], rng: Rng) -> None:
    bare = [place for place in waste if not scene.at(TRASH, place)]
    scene.provide(Survey(tuple(bare)))
    for place in lay_mines(scene.board, waste, bare, mines.count, rng):
        spawn(scene, MINE, MINE, place, [Mine(mines.daze, mines.loses)])


def _drawn(rows: tuple[str, ...], legend: dict[str, str]) -> _Plan:
    kinds = {grounds.TRASH_LETTER: UNKNOWN, **legend}
    trash = {place: kinds[letter] for place, letter in enumerate("".join(rows)) if letter in kinds}
    riches = [place for place in places_of(grounds.RICHES_LETTER, rows) if place not in trash]
    return _Plan(places_of(grounds.TEACHER_LETTER, rows)[0], places_of(grounds.CLASSMATE_LETTER, rows), trash, riches)


def _scattered(level: Yard, rng: Rng) -> _Plan:
    teacher = rng.pick(places_of(grounds.SCHOOL, level.ground))
    taken = rng.sample(places_of(grounds.OUTSIDE, level.ground), level.heaps + len(level.classmates))
    return _Plan(teacher, taken[level.heaps :], dict.fromkeys(taken[: level.heaps], UNKNOWN), [])
