"""A yard as the player sees it."""

from collections.abc import Iterable

import esper

from recess.components.common.layers import CLASSMATE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.favours import Lesson
from recess.components.yard.match import Bell, Match
from recess.components.yard.mine import Survey
from recess.components.yard.pupil import Grade, Grades, Rota, Seat
from recess.content.catalog import Content
from recess.content.definitions import grounds
from recess.content.definitions.base import map_rows
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.systems.presence import kind_of, position_of
from recess.systems.yard.bell import steps_left
from recess.systems.yard.confiscating import watched
from recess.systems.yard.grading import grade_of, grades_of, leaders, points, total_of
from recess.systems.yard.perks import capacity_of, iq_of, speed_of, worth_of
from recess.worlds.missions import tip_state
from recess.worlds.yard.mission import yard_challenge
from recess.worlds.yard.rivals import appraisal, is_keen, route_of, seated
from recess.worlds.yard.sight import WAIT

_LETTERS = {TRASH: grounds.TRASH_LETTER, TEACHER: grounds.TEACHER_LETTER, CLASSMATE: grounds.CLASSMATE_LETTER}


def yard_state(content: Content, level: Yard, scene: Scene) -> Json:
    everyone, match, (teacher,) = seated(), scene[Match], scene.everyone(TEACHER)
    best = leaders(scene, everyone) if scene.clock.outcome else []
    classmates = [_classmate(content, level, scene, entity) | {"winner": entity in best} for entity in everyone]
    home = (
        grounds.places_of(grounds.TEACHER_LETTER, map_rows(level.map or ""))[0]
        if level.beat
        else position_of(teacher).place
    )
    duties = {
        "home": list(divmod(home, scene.board.width)),
        "beat": _cells(scene, level.beat),
        "watched": _cells(scene, sorted(watched(scene))),
    }
    return {
        "grid": _grid(level, scene),
        "trash": len(scene.everyone(TRASH)),
        "classmates": classmates,
        "winners": [classmate["name"] for classmate in classmates if classmate["winner"]],
        "seat": scene[Rota].seat,
        "players": level.players,
        "ground": list(level.ground),
        "teacher": _thing(scene, teacher) | {"name": content.teachers[kind_of(teacher)].name} | duties,
        "desk": _cells(scene, esper.component_for_entity(teacher, Grades).desk),
        "litter": [_litter(scene, trash) for trash in scene.everyone(TRASH)],
        "leg": {"number": len(match.earlier) + 1, "of": level.legs, "over": match.resting, "began": match.began},
        "bell": {"left": scene[Bell].rings - scene.clock.turn, "of": level.bell} if Bell in scene else None,
        "lesson": {"subject": scene[Lesson].subject, "factor": scene[Lesson].factor} if Lesson in scene else None,
        "minefield": _minefield(scene) if Survey in scene else None,
        "challenge": yard_challenge(level, scene, everyone),
        "prompt": tip_state(level.prompts, scene.clock),
    }


def _grid(level: Yard, scene: Scene) -> list[str]:
    rows = [list(row) for row in level.ground]
    for layer, letter in _LETTERS.items():
        for row, col in _cells(scene, scene.layers[layer].places.keys() - {NOWHERE}):
            rows[row][col] = letter
    return ["".join(row) for row in rows]


def _cells(scene: Scene, places: Iterable[int]) -> list[list[int]]:
    return [list(divmod(place, scene.board.width)) for place in places]


def _thing(scene: Scene, entity: int) -> Json:
    place = position_of(entity).place
    row, col = (None, None) if place == NOWHERE else divmod(place, scene.board.width)
    return {"id": scene.ids[entity], "kind": kind_of(entity) or None, "row": row, "col": col}


def _litter(scene: Scene, trash: int) -> Json:
    return _thing(scene, trash) | (appraisal(trash)._asdict() if kind_of(trash) else {})


def _minefield(scene: Scene) -> Json:
    survey = scene[Survey]
    clues = [[*divmod(place, scene.board.width), count] for place, count in sorted(survey.clues.items())]
    return {"suspect": _cells(scene, survey.suspect), "clues": clues, "sprung": _cells(scene, survey.sprung)}


def _classmate(content: Content, level: Yard, scene: Scene, entity: int) -> Json:
    grade, items = grade_of(scene, entity), esper.component_for_entity(entity, Pockets).items
    graded = esper.has_component(entity, Grade)
    return _thing(scene, entity) | {
        "name": content.classmates[kind_of(entity)].name,
        "iq": iq_of(entity),
        "speed": speed_of(entity),
        "capacity": capacity_of(entity),
        "pockets": [{"kind": item.kind, "name": content.trash[item.kind].name, "value": item.value} for item in items],
        "worth": worth_of(entity),
        "projected": float(points(grade)),
        "grade": float(points(grade)) if graded else None,
        "late": grade.late,
        "legs": [float(points(each)) for each in grades_of(scene, entity)],
        "total": float(total_of(scene, entity)),
        "steps_left": None if graded else steps_left(scene, entity),
        "keen": is_keen(level, entity),
        "heading": _heading(level, scene, entity),
    }


def _heading(level: Yard, scene: Scene, classmate: int) -> list[list[int]]:
    """The cells of a rival's route as things stand. One who is not keen has none to tell."""
    seat = esper.component_for_entity(classmate, Seat)
    if not level.revealed or seat.number < level.players or not is_keen(level, classmate):
        return []
    route = [step for step in route_of(level, scene, classmate, Rng(0)) if step != WAIT]
    return _cells(scene, scene.board.along(position_of(classmate).place, route))
