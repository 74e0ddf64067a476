"""The commands that a person plays with: they load the player's mods, and open the window if they can."""

from pathlib import Path
from typing import Annotated

import typer

from recess.cli.options import AsJson, Level, Mods, Settings, WithEvents, check_events, overrides_from
from recess.cli.transcript import MoveAttempt, print_report, print_states, replayed
from recess.game import Game
from recess.modding.library import Library
from recess.paths import home
from recess.saves.profile import Profile
from recess.saves.save_file import open_save, read_save
from recess.saves.session import Session
from recess.terminal import play as prompt
from recess.terminal.output import print_errors
from recess.views.launch import NoDisplay, Start, run_window

Terminal = Annotated[bool, typer.Option("--terminal", help="Use text, not the window.")]


def open_game(context: typer.Context) -> None:
    """Recess: ants, a schoolyard and a Wumpus. Without a command, it opens the game."""
    if context.invoked_subcommand is None:
        profile, library = _profile_and_library([])
        if not _in_window(profile, library, None):
            prompt.choose_and_play(library.content, profile)


def play(
    level: Level,
    terminal: Terminal = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same game.")] = None,
    mod: Mods = None,
    settings: Settings = None,
) -> None:
    """Start one level."""
    profile, library = _profile_and_library(mod or [])
    game = Game(library.content, level, seed, overrides_from(settings))
    if terminal or not _in_window(profile, library, game):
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
    if as_json or terminal or not _in_window(*_profile_and_library([]), session):
        refused = [(at, MoveAttempt(move, reason)) for at, move, reason in read_save(file).refused]
        if as_json:
            print_states(session.game, replayed(session, refused), with_events=with_events)
        else:
            print_report(session.game, "Replay", replayed(session, []))


def _profile_and_library(named: list[Path]) -> tuple[Profile, Library]:
    profile = Profile(home())
    library = Library(profile.home / "mods", profile.settings, named)
    print_errors(map(str, [*library.problems, *library.content.warnings]))
    print_errors(f"{mod} is left out until that is mended." for mod in library.broken)
    return profile, library


def _in_window(profile: Profile, library: Library, start: Start) -> bool:
    """False, with the reason given, if there can be no window."""
    try:
        run_window(profile, library, start)
    except NoDisplay as reason:
        print_errors([f"There is no usable display: {reason}", "Here is the game in the terminal instead.", ""])
        return False
    return True
