"""A yard as the player sees it."""

from collections.abc import Iterable

import esper

from recess.components.common.layers import CLASSMATE, TEACHER, TRASH
from recess.components.pockets import Pockets
from recess.components.yard.favours import FavouredSubject
from recess.components.yard.match import Bell, Match
from recess.components.yard.mine import Minefield
from recess.components.yard.pupil import TurnOrder
from recess.components.yard.trash import UNKNOWN
from recess.content.catalog import Content
from recess.content.definitions import yard_ground
from recess.content.definitions.base import map_rows
from recess.content.definitions.yard import Yard
from recess.engine.board import NOWHERE
from recess.engine.entities import kind_of, position_of
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.engine.work import MOST_LOOKS
from recess.state.yard import ClassmateState, ItemState, LitterState, MinefieldState, RowAndCol, TeacherState, YardState
from recess.systems.yard.bell import steps_left
from recess.systems.yard.confiscating import watched
from recess.systems.yard.grading import grade_of, grades_of, is_graded, leaders, points, total_of
from recess.systems.yard.litter import as_item, value_of
from recess.systems.yard.people import desk_of, seated
from recess.systems.yard.perks import capacity_of, iq_of, iq_with, speed_of, worth_of
from recess.systems.yard.swapping import leaves_lying, swaps_for
from recess.systems.yard.valuing import Appraiser, worths
from recess.worlds.missions import tip_state
from recess.worlds.yard.mission import yard_challenge
from recess.worlds.yard.rivals import appraisal, is_keen, is_player, looks_for_a_route, route_of
from recess.worlds.yard.sight import WAIT

_LETTERS = {
    TRASH: yard_ground.TRASH_LETTER,
    TEACHER: yard_ground.TEACHER_LETTER,
    CLASSMATE: yard_ground.CLASSMATE_LETTER,
}


def yard_state(content: Content, level: Yard, scene: Scene) -> YardState:
    match = scene.resources[Match]
    bell = scene.resources.get(Bell)
    favoured = scene.resources.get(FavouredSubject)
    minefield = scene.resources.get(Minefield)
    winners = leaders(scene, seated(scene)) if scene.clock.outcome else []
    classmates = [_classmate(content, level, scene, each, winner=each in winners) for each in seated(scene)]
    seat = scene.resources[TurnOrder].seat
    player = seated(scene)[seat]
    appraiser = Appraiser(esper.component_for_entity(player, Pockets))
    litter = [_litter(scene, trash, player, appraiser) for trash in scene.everyone(TRASH)]
    return {
        "turn": scene.clock.turn,
        "outcome": scene.clock.outcome,
        "grid": _grid(level, scene),
        "trash": len(litter),
        "classmates": classmates,
        "winners": [classmate["name"] for classmate in classmates if classmate["winner"]],
        "seat": seat,
        "players": level.players,
        "ground": list(level.ground),
        "teacher": _teacher(content, level, scene),
        "desk": _cells(scene, desk_of(scene)),
        "litter": litter,
        "swaps": level.swaps,
        "leg": {"number": len(match.earlier) + 1, "of": level.legs, "over": match.resting, "began": match.began},
        "bell": {"left": bell.rings - scene.clock.turn, "of": level.bell} if bell and level.bell else None,
        "lesson": {"subject": favoured.subject, "factor": favoured.factor} if favoured else None,
        "minefield": _minefield(scene, minefield) if minefield else None,
        "challenge": yard_challenge(level, scene),
        "prompt": tip_state(level.prompts, scene.clock),
    }


def _grid(level: Yard, scene: Scene) -> list[str]:
    rows = [list(row) for row in level.ground]
    for layer, letter in _LETTERS.items():
        for row, col in _cells(scene, scene.occupied(layer) - {NOWHERE}):
            rows[row][col] = letter
    return ["".join(row) for row in rows]


def _cell(scene: Scene, place: int) -> RowAndCol:
    return list(divmod(place, scene.board.width))


def _cells(scene: Scene, places: Iterable[int]) -> list[RowAndCol]:
    return [_cell(scene, place) for place in places]


def _teacher(content: Content, level: Yard, scene: Scene) -> TeacherState:
    (teacher,) = scene.everyone(TEACHER)
    place = position_of(teacher).place
    home = place
    if level.beat and level.map:
        home = yard_ground.places_of(yard_ground.TEACHER_LETTER, map_rows(level.map))[0]
    row, col = _cell(scene, place)
    return {
        "id": scene.ids[teacher],
        "kind": kind_of(teacher),
        "row": row,
        "col": col,
        "name": content.teachers[kind_of(teacher)].name,
        "home": _cell(scene, home),
        "beat": _cells(scene, level.beat),
        "watched": _cells(scene, sorted(watched(scene))),
    }


def _litter(scene: Scene, trash: int, player: int, appraiser: Appraiser) -> LitterState:
    row, col = _cell(scene, position_of(trash).place)
    heap: LitterState = {"id": scene.ids[trash], "kind": None, "row": row, "col": col}
    if kind_of(trash) == UNKNOWN:
        return heap
    find = appraisal(trash, appraiser)
    value = value_of(trash)
    known: LitterState = {**heap, "kind": kind_of(trash), "value": value, "iq": find.iq, "eaten": find.eaten}
    if find.value != value:
        known["bonus"] = round(find.value) - value
    if leaves_lying(player, trash):
        known["swaps"] = [
            {"pocket": pocket, "worth": sum(worths(after)), "iq": iq_with(player, after)}
            for pocket, after in swaps_for(player, as_item(trash)).items()
        ]
    return known


def _items(content: Content, pockets: Pockets) -> list[ItemState]:
    items = []
    for item, worth in zip(pockets.items, worths(pockets), strict=True):
        state: ItemState = {"kind": item.kind, "name": content.trash[item.kind].name, "value": worth}
        if worth != item.value:
            state["bonus"] = worth - item.value
        if item.concealed:
            state["concealed"] = True
        items.append(state)
    return items


def _minefield(scene: Scene, minefield: Minefield) -> MinefieldState:
    return {
        "suspect": _cells(scene, minefield.suspect),
        "clues": [[*_cell(scene, place), count] for place, count in sorted(minefield.clues.items())],
        "sprung": _cells(scene, minefield.sprung),
    }


def _classmate(content: Content, level: Yard, scene: Scene, classmate: int, *, winner: bool) -> ClassmateState:
    grade = grade_of(scene, classmate)
    graded = is_graded(classmate)
    row, col = _cell(scene, position_of(classmate).place)
    return {
        "id": scene.ids[classmate],
        "kind": kind_of(classmate),
        "row": None if graded else row,
        "col": None if graded else col,
        "name": content.classmates[kind_of(classmate)].name,
        "iq": iq_of(classmate),
        "speed": speed_of(classmate),
        "capacity": capacity_of(classmate),
        "pockets": _items(content, esper.component_for_entity(classmate, Pockets)),
        "worth": worth_of(classmate),
        "projected": float(points(grade)),
        "grade": float(points(grade)) if graded else None,
        "late": grade.late,
        "legs": [float(points(each)) for each in grades_of(scene, classmate)],
        "total": float(total_of(scene, classmate)),
        "steps_left": None if graded else steps_left(scene, classmate),
        "keen": is_keen(level, classmate),
        "heading": _heading(level, scene, classmate),
        "winner": winner,
    }


def _heading(level: Yard, scene: Scene, classmate: int) -> list[RowAndCol]:
    """The cells of a rival's route as things stand. One who is not keen has none to tell."""
    if not level.revealed or is_player(level, classmate) or not is_keen(level, classmate):
        return []
    if looks_for_a_route(level, scene, classmate) * (len(level.classmates) - level.players) > MOST_LOOKS:
        return []  # A round of such a yard passes the limit of work, and so would telling of it.
    route = [step for step in route_of(level, scene, classmate, Rng(0)) if step != WAIT]
    return _cells(scene, scene.board.along(position_of(classmate).place, route))
