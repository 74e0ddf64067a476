"""Who and what stands where when recess begins."""

from itertools import accumulate
from typing import NamedTuple

from recess.components.pupil import Grades, Rota, Seat, Wits
from recess.components.trait import CLASSMATE, TEACHER, TRASH
from recess.components.trash import UNKNOWN, Pool
from recess.content.catalog import Content
from recess.content.definitions import grounds
from recess.content.definitions.base import map_rows
from recess.content.definitions.grounds import places_of
from recess.content.definitions.yard import Yard
from recess.engine.luck import Luck
from recess.engine.scene import Scene
from recess.systems.presence import spawn


class _Plan(NamedTuple):
    teacher: int
    starts: list[int]
    trash: dict[int, str]


def populate(scene: Scene, content: Content, level: Yard, luck: Luck) -> None:
    plan = _drawn(map_rows(level.map), level.legend) if level.map else _scattered(level, luck)
    pool = level.trash or ()
    scene.provide(Rota(), Pool(pool, tuple(accumulate(content.trash[kind].frequency for kind in pool))))
    for number, (kind, place) in enumerate(zip(level.classmates, plan.starts, strict=True)):
        classmate = content.classmates[kind]
        own = [Seat(number, classmate.bot), Wits(luck.between(*classmate.iq))]
        spawn(scene, CLASSMATE, kind, place, [*classmate.components(), *own])
    desk = Grades(tuple(scene.board.exits[plan.teacher].values()))
    spawn(scene, TEACHER, level.teacher, plan.teacher, [*content.blueprint(TEACHER, level.teacher), desk])
    for place, kind in sorted(plan.trash.items()):
        spawn(scene, TRASH, kind, place, [] if kind == UNKNOWN else content.blueprint(TRASH, kind))


def _drawn(rows: tuple[str, ...], legend: dict[str, str]) -> _Plan:
    kinds = {grounds.TRASH_LETTER: UNKNOWN, **legend}
    trash = {place: kinds[letter] for place, letter in enumerate("".join(rows)) if letter in kinds}
    return _Plan(places_of(grounds.TEACHER_LETTER, rows)[0], places_of(grounds.CLASSMATE_LETTER, rows), trash)


def _scattered(level: Yard, luck: Luck) -> _Plan:
    teacher = luck.pick(places_of(grounds.SCHOOL, level.ground))
    taken = luck.sample(places_of(grounds.OUTSIDE, level.ground), level.heaps + len(level.classmates))
    return _Plan(teacher, taken[level.heaps :], dict.fromkeys(taken[: level.heaps], UNKNOWN))
