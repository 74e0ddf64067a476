import json
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from recess.bots import Bot, bot_for, strategies, usual_bot
from recess.bots.scripts import BotError, bot_from_file
from recess.cli.options import AsJson, Level, Mods, Settings, load_and_warn, overrides_from
from recess.cli.transcript import Played, print_report, print_states
from recess.content.problems import ContentError, Problem
from recess.content.reading.files import ModFile, Unreadable, decoded
from recess.game import Game, IllegalMove
from recess.saves.documents import Unusable, write_document
from recess.saves.save_file import Recorder
from recess.saves.session import Session
from recess.terminal.text import say
from recess.text import counted, quoted, slug, suggestion

_MOST_MOVES_A_TURN = 100_000


def sim(
    level: Level,
    bot: Annotated[str | None, typer.Option(metavar="NAME|FILE.py", help="Who plays.")] = None,
    moves: Annotated[Path | None, typer.Option(help="Play this file, a move a line; - is standard input.")] = None,
    games: Annotated[int | None, typer.Option(min=1, help="Play this many seeds and print a summary.")] = None,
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
    content, overrides = load_and_warn(mod), overrides_from(settings)
    game = Game(content, level, seed, overrides)
    if games:
        _summarise(lambda number: Game(content, level, seed + number, overrides), bot, games, as_json)
        return
    if moves:
        player, plays = "You", _from_lines(game, str(moves), _read_moves(moves))
    else:
        chosen = _bot(game, bot)
        player, plays = chosen.name, _from_bot(game, chosen)
    if save:
        plays = _saved(game, plays, save)
    if as_json:
        print_states(game, plays)
    else:
        print_report(game, player, plays)


def _bot(game: Game, name: str | None) -> Bot:
    if name and name.lower().endswith(".py"):
        with redirect_stdout(sys.stderr):
            return bot_from_file(Path(name))
    known = strategies(game.content, game.world)
    if name and slug(name) not in known:
        message = f"no bot {quoted(name)} plays the {game.world}; {suggestion(name, known)}"
        raise typer.BadParameter(message, param_hint="--bot")
    return bot_for(game, slug(name) if name else usual_bot(game))


def _from_bot(game: Game, bot: Bot) -> Iterator[Played]:
    turn, moves_this_turn = game.turn, 0
    while not game.outcome:
        with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
            move = bot.choose(game)
        try:
            game.apply(move)
        except IllegalMove as refusal:
            raise BotError(f"the bot {bot.name} chose {move!r} in turn {game.turn}: {refusal}") from None
        turn, moves_this_turn = game.turn, moves_this_turn + 1 if game.turn == turn else 0
        if moves_this_turn > _MOST_MOVES_A_TURN:
            raise BotError(f"the bot {bot.name} has made {_MOST_MOVES_A_TURN:,} moves without ending turn {turn}")
        yield Played(move)


def _read_moves(path: Path) -> list[str]:
    try:
        if str(path) == "-":
            return decoded(sys.stdin.buffer.read()).split("\n")
        return ModFile(str(path), path.parent, (path.name,)).text().split("\n")
    except Unreadable as error:
        raise ContentError([Problem(str(path), error.line, str(error))]) from None


def _from_lines(game: Game, file: str, lines: list[str]) -> Iterator[Played]:
    for number, line in enumerate(lines, 1):
        move = line.strip()
        if "#" in move and move not in game.moves():  # A room's name may hold a #.
            move = move.partition("#")[0].strip()
        if not move:
            continue
        try:
            game.apply(move)
        except IllegalMove as refusal:
            yield Played(move, str(refusal), f"{file}:{number}")
        else:
            yield Played(move)


def _saved(game: Game, plays: Iterator[Played], path: Path) -> Iterator[Played]:
    """Passes the plays on while a session follows them, and saves that at the end."""
    session, refused = Session(game.clone()), []
    for played in plays:
        if played.refused:
            refused.append((session.at, played.move, played.refused))
        else:
            session.play(played.move)
        yield played
    try:
        write_document(path, Recorder(game).document(session, refused=refused))
    except OSError as error:
        raise Unusable(f"{path}: cannot be written: {error.strerror}") from None


def _summarise(start: Callable[[int], Game], bot: str | None, games: int, as_json: bool) -> None:
    from rich.console import Console  # Here, so that the window does not wait for it.
    from rich.progress import track

    won = turns = 0
    progress = Console(stderr=True)
    for number in track(range(games), "Playing", console=progress, transient=True, disable=not progress.is_terminal):
        game = start(number)
        player = _bot(game, bot)
        for _ in _from_bot(game, player):
            pass
        won, turns = won + (game.outcome == "won"), turns + game.turn
    if as_json:
        print(json.dumps({"level": game.level, "bot": player.name, "games": games, "won": won, "turns": turns / games}))
    else:
        score = f"{won} of {counted(games, 'game')} ({won / games:.0%})"
        say([f"{game.level}: {player.name} won {score}, in {turns / games:.1f} turns on average."])
