"""What the clues of no-man's-land prove, and laying mines so that they prove enough."""

from collections.abc import Collection, Mapping, Sequence

from recess.engine.board import Board, around
from recess.engine.rng import Rng

_TRIES_A_MINE = 3


def deduced(
    width: int, suspect: Collection[int], clues: Mapping[int, int], sprung: Collection[int] = ()
) -> tuple[set[int], set[int]]:
    """The places that must hold a mine, and those that still may.

    A clue that its known mines account for clears its other cells, and one that needs all of them fills them.
    """
    mines = set(sprung)
    doubtful = set(suspect).difference(clues, mines)
    before = None
    while before != len(doubtful):
        before = len(doubtful)
        for place, count in clues.items():
            near = around(place, width)
            if unknown := doubtful.intersection(near):
                missing = count - len(mines.intersection(near))
                if missing == 0:
                    doubtful -= unknown
                elif missing == len(unknown):
                    doubtful -= unknown
                    mines |= unknown
    return mines, doubtful


def lay_mines(board: Board, waste: Sequence[int], bare: Sequence[int], count: int, rng: Rng) -> list[int]:
    """On the bare cells, one at a time, and each only if a careful walker can still get to all the trash."""
    mines: list[int] = []
    goals = set(waste).difference(bare)
    reachable = _explored(board, waste, bare, set())
    for place in rng.sample(bare, min(len(bare), _TRIES_A_MINE * count)):
        if len(mines) < count and goals & reachable <= _explored(board, waste, bare, {*mines, place}):
            mines.append(place)
    return sorted(mines)


def _explored(board: Board, waste: Sequence[int], bare: Sequence[int], mines: set[int]) -> set[int]:
    """Where one gets, from the grass at the holes in the fence, by steps that are proved safe."""
    reached = {near for place in waste for near in board.exits[place].values()}.difference(waste)
    unread = set(reached)
    bordering: set[int] = set()
    clues: dict[int, int] = {}
    known: set[int] = set()
    doubtful = set(bare)
    while unread:
        clues |= {place: len(mines.intersection(around(place, board.width))) for place in unread}
        known, doubtful = deduced(board.width, doubtful, clues, known)
        # A clue with no doubt around it has no more to tell, and reading it again would make a long strip slow.
        clues = {place: count for place, count in clues.items() if not doubtful.isdisjoint(around(place, board.width))}
        bordering.update(near for place in unread for near in board.exits[place].values())
        unread = bordering.intersection(waste) - reached - known - doubtful
        reached |= unread
    return reached
