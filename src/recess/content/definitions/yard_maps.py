"""What a drawn yard can get wrong."""

from collections.abc import Iterator, Sequence

from recess.content.definitions.base import map_faults
from recess.content.definitions.grounds import (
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
from recess.content.definitions.matches import Waypoint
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
    board, cells = walkways(ground), "".join(ground)
    Faults.check(
        (("patrol", index), f"the patrol leaves the grass at row {at.row}, column {at.col}; choose an outside cell")
        for index, at in enumerate(waypoints)
        if at.row >= len(ground) or at.col >= board.width or ground[at.row][at.col] != OUTSIDE
    )
    stops = [at.row * board.width + at.col for at in waypoints]
    off_the_grass = {place for place, cell in enumerate(cells) if cell != OUTSIDE}
    walk = stops[:1]
    for index, stop in enumerate([*stops[1:], *stops[:1]], 1):
        if (route := board.route(walk[-1], {stop}, off_the_grass)) is None:
            raise Faults([(("patrol", index % len(stops)), "the teacher cannot walk here over the grass; open a way")])
        walk += board.along(walk[-1], route)
    return tuple(walk[:-1] or walk)


def _missing_letters(cells: str, classmates: tuple[str, ...] | None) -> Iterator[tuple[KeyPath, str]]:
    if DOOR not in cells:
        yield (), f"the map has no door; put a {DOOR} in the building's wall"
    if cells.count(TEACHER_LETTER) != 1:
        yield (), f"the map needs exactly one {TEACHER_LETTER} for the teacher, not {cells.count(TEACHER_LETTER)}"
    if classmates and cells.count(CLASSMATE_LETTER) != len(classmates):
        yield (), f"the map has {cells.count(CLASSMATE_LETTER)} C for {len(classmates)} classmates; draw one for each"


def _out_of_reach(rows: tuple[str, ...], fixed: str) -> Iterator[tuple[KeyPath, str]]:
    board, (teacher,) = walkways(bare_ground(rows, fixed)), places_of(TEACHER_LETTER, rows)
    desk, starts = set(board.exits[teacher].values()), places_of(CLASSMATE_LETTER, rows)
    to_desk = board.distances(desk, avoid={teacher})
    # Nobody gets past the desk: whoever steps there is graded and gone.
    from_starts = board.distances(starts, avoid=desk)
    for places, reached, fault in (
        (starts, to_desk, "the classmate in column {} cannot reach the teacher; open a way through a door"),
        (
            places_of(TRASH_LETTER + RICHES_LETTER + fixed, rows),
            from_starts,
            "no classmate can reach the trash in column {}; open a way",
        ),
    ):
        for row, col in (divmod(place, board.width) for place in places if place not in reached):
            yield (row,), fault.format(col)
