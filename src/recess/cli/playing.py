"""The commands that a person plays with: they load the player's mods, and open the window if they can."""

from pathlib import Path
from typing import Annotated

import typer

from recess.cli.opening import in_window, profile_and_library
from recess.cli.options import AsJson, LevelTitle, Mods, Overrides, WithEvents, check_events, overrides_from
from recess.cli.transcript import MoveAttempt, print_report, print_states, replayed
from recess.game import Game
from recess.saves.save_file import open_save, read_save
from recess.saves.session import Session
from recess.terminal import play as prompt

Terminal = Annotated[bool, typer.Option("--terminal", help="Use text, not the window.")]


def play(
    level: LevelTitle,
    terminal: Terminal = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    mod: Mods = None,
    settings: Overrides = None,
) -> None:
    """Start one level."""
    profile, library = profile_and_library(mod or [])
    game = Game(library.content, level, seed, overrides_from(settings))
    if terminal or not in_window(profile, library, game):
        prompt.play(Session(game), profile)


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A save.")],
    terminal: Terminal = False,
    as_json: AsJson = False,
    with_events: WithEvents = False,
) -> None:
    """Play back a saved game."""
    check_events(with_events, as_json)
    session = open_save(file, resume=False)
    if as_json or terminal or not in_window(*profile_and_library([]), session):
        refused = [(at, MoveAttempt(move, reason)) for at, move, reason in read_save(file).refused]
        if as_json:
            print_states(session.game, replayed(session, refused), with_events=with_events)
        else:
            print_report(session.game, "Replay", replayed(session, []))
