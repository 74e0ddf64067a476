"""The save format: the content that a game used, its seed, its moves and its last position."""

import json
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from recess.content.export import Tables, content_from, excerpt
from recess.content.problems import ContentError, TooMuchWork
from recess.content.reading.files import Unreadable
from recess.content.reading.pictures import read_picture
from recess.game import Game, IllegalMove, Json
from recess.saves.documents import Damaged, read_document
from recess.saves.fingerprint import fingerprint
from recess.saves.session import Checkpoint, Session

FORMAT = "recess-save"
VERSION = 2
"""A version 1 file is read as it is: version 2 only added keys, which an older Recess would take for damage."""


class SaveFile(BaseModel, defer_build=True):
    level: str
    progress_name: str = ""
    """What its stars are stored under, if that is not its level."""
    name: str
    seed: int
    overrides: Json
    """Already applied in `content`; kept to tell a custom game, and to follow a reloaded mod."""
    turn: int
    where: str = ""
    outcome: str | None
    moves: list[str]
    fingerprints: list[str]
    help: list[str] = []
    notes: dict[str, str] = {}
    refused: list[tuple[int, str, str]] = []
    """The lines of a `sim --moves` file that were refused: after how many moves, the line, and why."""
    content: Tables
    pictures: dict[str, str]
    snapshot: Any = None
    seal: int | None = None
    """A checksum of the level, seed, content, moves and snapshot. Version 1 has none."""
    earlier: Any = None
    """A position from some moves back, with a seal of its own, so that an undo need not replay the whole game."""

    @property
    def whereabouts(self) -> str:
        return self.where or f"turn {self.turn}"


class Recorder:
    """Turns a session into a save. What never changes during a game is worked out once."""

    def __init__(self, game: Game) -> None:
        self.tables = excerpt(game.content, game.level, game.definition)
        self.pictures = game.content.attachments.pictures_of(self.tables)
        self._sealed = _checksum([game.level, game.seed, self.tables])
        self._earlier: Json | None = None
        self._fixed = {
            "format": FORMAT,
            "version": VERSION,
            "level": game.level,
            "progress_name": game.content.progress_names.get(game.level, ""),
            "name": game.definition.name,
            "seed": game.seed,
            "overrides": json.loads(json.dumps(game.overrides, default=str)),
            "content": self.tables,
            "pictures": {name: b64encode(png).decode() for name, png in self.pictures.items()},
        }

    def document(self, session: Session, **extra: Any) -> Json:
        played = session.record[: session.at]
        snapshot = session.game._snapshot()
        return self._fixed | {
            "turn": session.game.turn,
            "where": session.game.whereabouts,
            "outcome": session.game.outcome,
            "moves": [move for move, _ in played],
            "fingerprints": [fingerprint for _, fingerprint in played],
            "help": sorted(session.help),
            "notes": dict(session.notes),
            "snapshot": snapshot,
            "seal": _checksum([played, snapshot], self._sealed),
            "earlier": self._sealed_earlier(session),
            **extra,
        }

    def _sealed_earlier(self, session: Session) -> Json | None:
        """It stays the same for many moves, and is sealed once."""
        checkpoint = session.earlier_checkpoint()
        if checkpoint is None:
            return None
        at, snapshot = checkpoint
        if self._earlier is None or self._earlier["snapshot"] is not snapshot:
            seal = _checksum([session.record[:at], snapshot], self._sealed)
            self._earlier = {"at": at, "snapshot": snapshot, "seal": seal}
        return self._earlier


def read_save(path: Path) -> SaveFile:
    try:
        return SaveFile.model_validate(read_document(path, FORMAT, VERSION))
    except ValidationError as error:
        raise Damaged(path, f'"{error.errors()[0]["loc"][0]}" is missing or wrong') from None


def open_save(path: Path, *, resume: bool) -> Session:
    """At its last position to play on, or at its start to replay it."""
    return session_from(read_save(path), path, resume=resume)


def session_from(save: SaveFile, path: Path, *, resume: bool) -> Session:
    try:
        pictures = {name: read_picture(b64decode(png)) for name, png in save.pictures.items()}
        content = content_from(str(path), save.content, pictures)
        if save.progress_name:
            content = replace(content, progress_names={save.level: save.progress_name})
        game = Game(content, save.level, save.seed)
        game.overrides = save.overrides
        session = Session(game, zip(save.moves, save.fingerprints, strict=True))
        session.help = set(save.help)
        session.notes = dict(save.notes)
        if resume:
            session.resume(_position(save, game, path))
            if earlier := _earlier_position(save):
                session.add_checkpoint(earlier)
            session.game.moves()  # A position that does not fit should fail here, and not in play.
    except ContentError as error:
        raise Damaged(path, error.problems[0].message) from None
    except (LookupError, ValueError, TypeError, AttributeError, Unreadable):
        raise Damaged(path, "its position does not fit its level") from None
    return session


def _position(save: SaveFile, start: Game, path: Path) -> Json:
    """A snapshot without its seal could fail in any later turn, so it is made again if the moves still agree."""
    snapshot: Json = save.snapshot
    if save.seal == _seal_for(save, len(save.moves), snapshot):
        return snapshot
    with suppress(IllegalMove, TooMuchWork):
        replayed = start.clone()
        for move in save.moves:
            replayed.apply(move)
        if not save.moves or fingerprint(replayed.world, replayed.state()) == save.fingerprints[-1]:
            return replayed._snapshot()
    if save.seal is None:
        return snapshot
    raise Damaged(path, "it was changed after it was saved")


def _earlier_position(save: SaveFile) -> Checkpoint | None:
    """The moves can make it again, so a damaged one is only left out."""
    match save.earlier:
        case {"at": int(at), "snapshot": snapshot, "seal": seal} if 0 < at < len(save.moves):
            return Checkpoint(at, snapshot) if seal == _seal_for(save, at, snapshot) else None
    return None


def _seal_for(save: SaveFile, at: int, snapshot: Any) -> int:
    played = list(zip(save.moves, save.fingerprints, strict=True))
    return _checksum([played[:at], snapshot], _checksum([save.level, save.seed, save.content]))


def _checksum(value: Any, start: int = 0) -> int:
    return zlib.crc32(json.dumps(value, sort_keys=True).encode(), start)
