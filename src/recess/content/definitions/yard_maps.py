"""What a drawn yard can get wrong."""

from collections.abc import Iterator, Sequence

from recess.content.definitions.base import map_faults
from recess.content.definitions.matches import Waypoint
from recess.content.definitions.yard_ground import (
    CLASSMATE_LETTER,
    DOOR,
    LETTERS,
    OUTSIDE,
    RICHES_LETTER,
    SPARE_LETTERS,
    TEACHER_LETTER,
    TRASH_LETTER,
    bare_ground,
    places_of,
    walkways,
)
from recess.content.problems import Faults, KeyPath

LARGEST_YARD = 200


def check_map(rows: tuple[str, ...], fixed: str, classmates: tuple[str, ...] | None) -> None:
    """`fixed` are the letters of the legend."""
    letters = "".join(dict.fromkeys(LETTERS + SPARE_LETTERS + fixed))
    Faults.check(map_faults(rows, letters, (LARGEST_YARD, LARGEST_YARD)))
    Faults.check(_missing_letters("".join(rows), classmates))
    Faults.check(_out_of_reach(rows, fixed))


def beat_through(ground: tuple[str, ...], waypoints: Sequence[Waypoint]) -> tuple[int, ...]:
    """The closed walk through these cells, over open grass."""
    board = walkways(ground)
    Faults.check(
        (("patrol", index), f"the patrol leaves the grass at row {at.row}, column {at.col}; choose an outside cell")
        for index, at in enumerate(waypoints)
        if at.row >= len(ground) or at.col >= board.width or ground[at.row][at.col] != OUTSIDE
    )
    stops = [at.row * board.width + at.col for at in waypoints]
    off_the_grass = {place for place, cell in enumerate("".join(ground)) if cell != OUTSIDE}
    walk = stops[:1]
    for index, stop in enumerate([*stops[1:], *stops[:1]], 1):
        route = board.route(walk[-1], {stop}, off_the_grass)
        if route is None:
            raise Faults([(("patrol", index % len(stops)), "the teacher cannot walk here over the grass; open a way")])
        walk += board.along(walk[-1], route)
    if len(walk) > 1:
        walk.pop()  # It has come back to its first cell.
    return tuple(walk)


def _missing_letters(cells: str, classmates: tuple[str, ...] | None) -> Iterator[tuple[KeyPath, str]]:
    if DOOR not in cells:
        yield (), f"the map has no door; put a {DOOR} in the building's wall"
    if cells.count(TEACHER_LETTER) != 1:
        yield (), f"the map needs exactly one {TEACHER_LETTER} for the teacher, not {cells.count(TEACHER_LETTER)}"
    if classmates and cells.count(CLASSMATE_LETTER) != len(classmates):
        yield (), f"the map has {cells.count(CLASSMATE_LETTER)} C for {len(classmates)} classmates; draw one for each"


def _out_of_reach(rows: tuple[str, ...], fixed: str) -> Iterator[tuple[KeyPath, str]]:
    board = walkways(bare_ground(rows, fixed))
    (teacher,) = places_of(TEACHER_LETTER, rows)
    desk = set(board.exits[teacher].values())
    starts = places_of(CLASSMATE_LETTER, rows)

    to_desk = board.distances(desk, avoid={teacher})
    for place in starts:
        if place not in to_desk:
            row, col = divmod(place, board.width)
            yield (row,), f"the classmate in column {col} cannot reach the teacher; open a way through a door"

    # Nobody gets past the desk: whoever steps there is graded and gone.
    from_starts = board.distances(starts, avoid=desk)
    for place in places_of(TRASH_LETTER + RICHES_LETTER + fixed, rows):
        if place not in from_starts:
            row, col = divmod(place, board.width)
            yield (row,), f"no classmate can reach the trash in column {col}; open a way"
