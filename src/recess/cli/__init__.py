"""The commands. Exit status: 0 for a job done, 1 for a bad file, 2 for a wrong call."""

import errno
import io
import multiprocessing
import os
import sys
from pkgutil import resolve_name

import typer

from recess.bots.scripts import BotError
from recess.cli import playing
from recess.content.problems import BadRequest, ContentError
from recess.paths import home
from recess.processes import ProcessFailed
from recess.saves.crash_log import APOLOGY, log_crash
from recess.saves.documents import Unusable
from recess.saves.session import Disagreement
from recess.terminal.output import print_errors

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)

_COMMANDS = {
    "play": "playing:play",
    "sim": "simulating:sim",
    "replay": "playing:replay",
    "list": "listing:list_content",
    "new": "modding:new",
    "check": "modding:check",
    "compare": "strength:compare",
    "show": "modding:show",
    "schema": "modding:schema",
}


def _app(*, with_commands: bool) -> typer.Typer:
    """The commands are imported only if one may be wanted, so that the window does not wait for them."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(playing.open_game)
    if with_commands:
        for name, function in _COMMANDS.items():
            app.command(name)(resolve_name(f"recess.cli.{function}"))
    return app


def main() -> None:
    multiprocessing.freeze_support()
    os.environ["PYTHONSAFEPATH"] = "1"  # So that a worker does not import a signal.py that lies in the current folder.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"  # Looking for them reads every installed package.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # A closed input is an empty one.
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())
    sys.stderr = sys.stderr or io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _app(with_commands=len(sys.argv) > 1)(prog_name="recess")
        finally:
            sys.stdout.flush()
    except ContentError as error:
        print_errors(map(str, error.problems))
        status = 2 if isinstance(error, BadRequest) else 1
        sys.exit(status)
    except (BotError, Unusable, Disagreement, ProcessFailed) as error:
        print_errors([str(error)])
        sys.exit(1)
    except OSError as error:
        # Python flushes once more at exit, and must not fail there too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED_PIPE or error.filename:  # That is only a reader who has seen enough.
            print_errors([f"{error.filename or 'recess'}: {error.strerror or error}"])
            sys.exit(1)
    except Exception as error:
        print_errors([f"{APOLOGY} {log_crash(error, home())}"])
        sys.exit(1)
