"""A file of moves, one a line."""

import sys
from collections.abc import Iterator
from pathlib import Path

from recess.cli.transcript import MoveAttempt
from recess.content.problems import ContentError, Problem
from recess.content.reading.files import ModFile, Unreadable, decoded
from recess.game import Game, IllegalMove


def moves_from(game: Game, path: Path) -> Iterator[MoveAttempt]:
    """The file is read at once, before anything is printed."""
    return _from_lines(game, str(path), _read_moves(path))


def _read_moves(path: Path) -> list[str]:
    try:
        if str(path) == "-":
            return decoded(sys.stdin.buffer.read()).split("\n")
        return ModFile(str(path), path.parent, (path.name,)).text().split("\n")
    except Unreadable as error:
        raise ContentError([Problem(str(path), error.line, str(error))]) from None


def _from_lines(game: Game, file: str, lines: list[str]) -> Iterator[MoveAttempt]:
    for number, line in enumerate(lines, 1):
        move = line.strip()
        if "#" in move and move not in game.moves():  # A room's name may hold a #.
            move = move.partition("#")[0].strip()
        if not move:
            continue
        try:
            events = game.apply(move)
        except IllegalMove as refusal:
            yield MoveAttempt(move, str(refusal), f"{file}:{number}")
        else:
            yield MoveAttempt(move, events=events)
