import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from recess.cli.bot_play import bot_named, bot_plays
from recess.cli.options import AsJson, Level, Mods, Settings, load_and_warn, overrides_from
from recess.cli.series import MOST_GAMES, Series, play_series
from recess.cli.summary import summary, summary_lines
from recess.cli.transcript import MoveAttempt, print_report, print_states
from recess.content.problems import ContentError, Problem, TooMuchWork
from recess.content.reading.files import ModFile, Unreadable, decoded
from recess.game import Game, IllegalMove
from recess.saves.documents import Unusable, write_document
from recess.saves.drafts import remove_drafts_of
from recess.saves.save_file import Recorder
from recess.saves.session import Session
from recess.terminal.output import print_lines


def sim(
    level: Level,
    bot: Annotated[str | None, typer.Option(metavar="NAME|FILE.py", help="Who plays.")] = None,
    moves: Annotated[Path | None, typer.Option(help="Play this file, a move a line; - is standard input.")] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, help="Play this many seeds and print a summary.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same game.")] = 0,
    save: Annotated[Path | None, typer.Option(help='Write the game to this file, for "recess replay".')] = None,
    mod: Mods = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Play a level without a window."""
    if moves and (bot or games):
        raise typer.BadParameter("it cannot be combined with --bot or --games", param_hint="--moves")
    if save and games:
        raise typer.BadParameter("it saves one game, so it cannot be combined with --games", param_hint="--save")
    content = load_and_warn(mod)
    overrides = overrides_from(settings)
    game = Game(content, level, seed, overrides)
    if games:
        series = Series(tuple(mod or ()), game.level, overrides, bot)
        totals = summary(game, play_series(series, content, range(seed, seed + games)))
        lines = [json.dumps(totals)] if as_json else summary_lines(totals)
        print_lines(lines)
        return
    if moves:
        player = "You"
        plays = _from_lines(game, str(moves), _read_moves(moves))
    else:
        chosen = bot_named(game, bot)
        player = chosen.name
        plays = bot_plays(game, chosen)
    if save:
        plays = _saved(game, plays, save, by_bot=not moves)
    if as_json:
        print_states(game, plays)
    else:
        print_report(game, player, plays)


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
            game.apply(move)
        except IllegalMove as refusal:
            yield MoveAttempt(move, str(refusal), f"{file}:{number}")
        else:
            yield MoveAttempt(move)


def _saved(game: Game, plays: Iterator[MoveAttempt], path: Path, *, by_bot: bool) -> Iterator[MoveAttempt]:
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
