"""The `sim` command."""

import json
from pathlib import Path
from typing import Annotated

import typer

from recess.bots.scripts import check_helpers_differ
from recess.bots.seats import PLAYER, in_seat
from recess.cli.bot_play import bot_named, bot_plays, is_bot_file
from recess.cli.comparison import comparison, comparison_lines, record_of, seed_lines
from recess.cli.move_files import moves_from
from recess.cli.options import (
    AsJson,
    LevelTitle,
    Mods,
    Overrides,
    WithEvents,
    check_events,
    load_and_warn,
    overrides_from,
)
from recess.cli.rival import against, with_a_seat_for
from recess.cli.saving import saved
from recess.cli.series import MOST_GAMES, Series, play_series
from recess.cli.summary import summary, summary_lines
from recess.cli.transcript import print_report, print_states
from recess.game import Game
from recess.terminal.output import print_lines


def sim(
    level: LevelTitle,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="NAME|FILE.py", help="Who plays. With --games, repeat it to compare.")
    ] = None,
    rival: Annotated[str | None, typer.Option(metavar="FILE.py", help="In a yard, who plays the first rival.")] = None,
    blind: Annotated[bool, typer.Option("--blind", help="Give bot files only state() and moves().")] = False,
    moves: Annotated[Path | None, typer.Option(help="Play this file, a move a line; - is standard input.")] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=MOST_GAMES, help="Play this many seeds and print a summary.")
    ] = None,
    each: Annotated[bool, typer.Option("--each", help="With --games, add each seed's result.")] = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same game.")] = 0,
    save: Annotated[Path | None, typer.Option(help='Write the game to this file, for "recess replay".')] = None,
    mod: Mods = None,
    settings: Overrides = None,
    as_json: AsJson = False,
    with_events: WithEvents = False,
) -> None:
    """Play a level without a window."""
    bots = bot or [""]
    if moves and (any(bots) or games):
        raise typer.BadParameter("it cannot be combined with --bot or --games", param_hint="--moves")
    if save and games:
        raise typer.BadParameter("it saves one game, so it cannot be combined with --games", param_hint="--save")
    if with_events and games:
        raise typer.BadParameter("it tells of one game, so it cannot be combined with --games", param_hint="--events")
    if each and not games:
        raise typer.BadParameter("it lists the games of a series, so it needs --games", param_hint="--each")
    if len(bots) > 1 and not games:
        raise typer.BadParameter("to compare several, add --games", param_hint="--bot")
    check_events(with_events, as_json)
    game = Game(load_and_warn(mod), level, seed, overrides_from(settings))
    if rival is not None:
        game = with_a_seat_for(rival, game)
    check_helpers_differ(Path(name) for name in (*bots, rival) if name and is_bot_file(name))
    if games:
        series = Series(tuple(mod or ()), game.level, game.overrides, tuple(bots), rival, blind)
        _print_series(game, series, range(seed, seed + games), each=each, as_json=as_json)
        return
    if moves:
        player = "You"
        plays = moves_from(game, moves)
    else:
        chosen = bot_named(game, bots[0], blind=blind)
        player = chosen.name
        plays = bot_plays(game, in_seat(chosen, PLAYER) if rival else chosen)
    if rival:
        plays = against(game, plays, rival, blind=blind)
    if save:
        plays = saved(game, plays, save, by_bot=bool(rival) or not moves)
    if as_json:
        print_states(game, plays, with_events=with_events)
    else:
        print_report(game, player, plays)


def _print_series(start: Game, series: Series, seeds: range, *, each: bool, as_json: bool) -> None:
    by_bot = play_series(series, start.content, seeds)
    if len(by_bot) > 1:
        compared = comparison(start, series.bots, by_bot, each=each)
        print_lines([json.dumps(compared)] if as_json else comparison_lines(compared))
    elif each:
        record = record_of(start, by_bot[0], each=True)
        print_lines([json.dumps(record)] if as_json else [*seed_lines(record), "", *summary_lines(record)])
    else:
        totals = summary(start, by_bot[0])
        print_lines([json.dumps(totals)] if as_json else summary_lines(totals))
