"""Printing a game as it is played: as JSON Lines, or as its world's report."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from recess.game import Game
from recess.saves.session import Session
from recess.terminal import text_for
from recess.terminal.output import print_errors, print_lines
from recess.text import quoted


class MoveAttempt(NamedTuple):
    move: str
    refused: str | None = None
    where: str = ""


def replayed(session: Session, refused: list[tuple[int, MoveAttempt]]) -> Iterator[MoveAttempt]:
    """A record's moves, with the lines that were refused back in their places."""
    while True:
        yield from (line for at, line in refused if at == session.at)
        if not session.can_redo:
            return
        session.redo()
        yield MoveAttempt(session.game.history[-1])


def print_states(game: Game, plays: Iterable[MoveAttempt]) -> None:
    print(json.dumps({"move": None, "state": game.state()}))
    for move, refused, _ in plays:
        line = {"move": move, "state": game.state()}
        if refused:
            line["refused"] = refused
        print(json.dumps(line))


def print_report(game: Game, player: str, plays: Iterable[MoveAttempt]) -> None:
    text = text_for(game)
    print_lines(text.opening(player))
    for move, refused, where in plays:
        if refused:
            print_errors([f"{where}: {quoted(move)} was refused: {refused}"])
        else:
            print_lines(text.progress(move))
    print_lines(text.closing())
