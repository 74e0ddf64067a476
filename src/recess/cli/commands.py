"""The list of commands."""

from collections.abc import Callable

import typer

from recess.cli import listing, modding, playing, simulating, strength
from recess.cli.opening import open_game

_COMMANDS: dict[str, Callable[..., None]] = {
    "play": playing.play,
    "sim": simulating.sim,
    "replay": playing.replay,
    "list": listing.list_content,
    "new": modding.new,
    "check": modding.check,
    "compare": strength.compare,
    "show": modding.show,
    "schema": modding.schema,
}


def run_command() -> None:
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_before_any)
    for name, command in _COMMANDS.items():
        app.command(name)(command)
    app(prog_name="recess")


def _before_any(context: typer.Context) -> None:
    """Recess: ants, a schoolyard and a Wumpus. Without a command, it opens the game."""
    if context.invoked_subcommand is None:
        open_game()
