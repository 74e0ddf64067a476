"""A yard as the player sees it."""

import esper

from recess.components.pockets import Pockets
from recess.components.pupil import Grades, Rota, Seat
from recess.components.trait import CLASSMATE, TEACHER, TRASH
from recess.content.catalog import Content
from recess.content.definitions import grounds
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.systems.grading import grade_of, projected_grade, winners
from recess.systems.perks import capacity_of, iq_of, speed_of, worth_of
from recess.systems.presence import kind_of, position_of

_LETTERS = {TRASH: grounds.TRASH_LETTER, TEACHER: grounds.TEACHER_LETTER, CLASSMATE: grounds.CLASSMATE_LETTER}


def seated() -> list[int]:
    """The classmates in order of play."""
    return [entity for entity, _ in sorted(esper.get_component(Seat), key=lambda pair: pair[1].number)]


def yard_state(content: Content, level: Yard, scene: Scene) -> Json:
    everyone = seated()
    best = winners(everyone)
    classmates = [_classmate(content, scene, entity) | {"winner": entity in best} for entity in everyone]
    (teacher,) = scene.everyone(TEACHER)
    return {
        "grid": _grid(level, scene),
        "trash": len(scene.everyone(TRASH)),
        "classmates": classmates,
        "winners": [classmate["name"] for classmate in classmates if classmate["winner"]],
        "challenge": None,
        "prompt": None,
        "seat": scene[Rota].seat,
        "ground": list(level.ground),
        "teacher": _thing(scene, teacher) | {"name": content.teachers[kind_of(teacher)].name},
        "desk": [list(divmod(place, scene.board.width)) for place in esper.component_for_entity(teacher, Grades).desk],
        "litter": [_thing(scene, trash) for trash in scene.everyone(TRASH)],
    }


def _grid(level: Yard, scene: Scene) -> list[str]:
    rows = [list(row) for row in level.ground]
    for layer, letter in _LETTERS.items():
        for place in scene.layers[layer].places.keys() - {NOWHERE}:
            row, col = divmod(place, scene.board.width)
            rows[row][col] = letter
    return ["".join(row) for row in rows]


def _thing(scene: Scene, entity: int) -> Json:
    place = position_of(entity).place
    row, col = (None, None) if place == NOWHERE else divmod(place, scene.board.width)
    return {"id": scene.ids[entity], "kind": kind_of(entity) or None, "row": row, "col": col}


def _classmate(content: Content, scene: Scene, entity: int) -> Json:
    grade, items = grade_of(entity), esper.component_for_entity(entity, Pockets).items
    return _thing(scene, entity) | {
        "name": content.classmates[kind_of(entity)].name,
        "iq": iq_of(entity),
        "speed": speed_of(entity),
        "capacity": capacity_of(entity),
        "pockets": [{"kind": item.kind, "name": content.trash[item.kind].name, "value": item.value} for item in items],
        "worth": worth_of(entity),
        "projected": float(projected_grade(entity)),
        "grade": None if grade is None else float(grade),
    }
