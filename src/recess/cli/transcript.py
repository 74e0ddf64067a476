"""Printing a game as it is played: as JSON Lines, or as its world's report."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, is_dataclass
from typing import Any, NamedTuple

from recess.engine.events import Event
from recess.game import Game
from recess.saves.session import Session
from recess.terminal import text_for
from recess.terminal.output import print_errors, print_lines
from recess.text import quoted


class MoveAttempt(NamedTuple):
    move: str
    refused: str | None = None
    where: str = ""
    events: Sequence[Event] = ()


def replayed(session: Session, refused: list[tuple[int, MoveAttempt]]) -> Iterator[MoveAttempt]:
    """A record's moves, with the lines that were refused back in their places."""
    while True:
        yield from (line for at, line in refused if at == session.at)
        if not session.can_redo:
            return
        events = session.redo()
        yield MoveAttempt(session.game.history[-1], events=events)


def print_states(game: Game, plays: Iterable[MoveAttempt], *, with_events: bool) -> None:
    def print_line(move: str | None, refused: str | None = None, events: Sequence[Event] = ()) -> None:
        line: dict[str, Any] = {"move": move, "state": game.state()}
        if refused:
            line["refused"] = refused
        if with_events:
            line["events"] = [_as_json(event) for event in events]
        print(json.dumps(line))

    print_line(None)
    for played in plays:
        print_line(played.move, played.refused, played.events)


def print_report(game: Game, player: str, plays: Iterable[MoveAttempt]) -> None:
    text = text_for(game)
    print_lines(text.opening(player))
    for move, refused, where, events in plays:
        if refused:
            print_errors([f"{where}: {quoted(move)} was refused: {refused}"])
        else:
            print_lines(text.progress(move, events))
    print_lines(text.closing())


def _as_json(event: Event) -> dict[str, Any]:
    assert is_dataclass(event)
    return {"type": type(event).__name__, **asdict(event)}
