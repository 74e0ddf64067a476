"""Writing a simulated game to a file that can be replayed."""

from collections.abc import Iterator
from pathlib import Path

from recess.cli.transcript import MoveAttempt
from recess.content.problems import TooMuchWork
from recess.game import Game
from recess.saves.documents import Unusable, write_document
from recess.saves.drafts import remove_drafts_of
from recess.saves.save_file import Recorder
from recess.saves.session import Session


def saved(game: Game, plays: Iterator[MoveAttempt], path: Path, *, by_bot: bool) -> Iterator[MoveAttempt]:
    """Passes the plays on while a session follows them, and saves that at the end."""
    session = Session(game.clone())
    if by_bot:
        session.help.add("bot")
    refused = []
    try:
        for played in plays:
            if played.refused:
                refused.append((session.at, played.move, played.refused))
            else:
                session.play(played.move)
            yield played
    except TooMuchWork:
        _write_save(session, path, refused)
        raise
    _write_save(session, path, refused)


def _write_save(session: Session, path: Path, refused: list[tuple[int, str, str]]) -> None:
    try:
        remove_drafts_of(path)
        write_document(path, Recorder(session.game).document(session, refused=refused))
    except OSError as error:
        raise Unusable(f"{path}: cannot be written: {error.strerror}") from None
