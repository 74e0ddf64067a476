"""Printing a game as it is played: as JSON Lines, or as its world's report."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from recess.game import Game
from recess.saves.session import Session
from recess.terminal import text_for
from recess.terminal.text import complain, say
from recess.text import quoted


class Played(NamedTuple):
    move: str
    refused: str | None = None
    where: str = ""


def replayed(session: Session, refused: list[tuple[int, Played]]) -> Iterator[Played]:
    """A record's moves, with the lines that were refused back in their places."""
    while True:
        yield from (line for at, line in refused if at == session.at)
        if not session.can_redo:
            return
        session.redo()
        yield Played(session.game.history[-1])


def print_states(game: Game, plays: Iterable[Played]) -> None:
    print(json.dumps({"move": None, "state": game.state()}))
    for move, refused, _ in plays:
        print(json.dumps({"move": move, "state": game.state()} | ({"refused": refused} if refused else {})))


def print_report(game: Game, player: str, plays: Iterable[Played]) -> None:
    text = text_for(game)
    say(text.opening(player))
    for move, refused, where in plays:
        if refused:
            complain([f"{where}: {quoted(move)} was refused: {refused}"])
        else:
            say(text.progress(move))
    say(text.closing())
