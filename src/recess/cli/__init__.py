"""The commands. Exit status: 0 for a job done, 1 for a bad file, 2 for a wrong call."""

import errno
import io
import multiprocessing
import os
import sys
from pkgutil import resolve_name

from recess.bots.scripts import BotError
from recess.content.problems import BadRequest, ContentError
from recess.paths import home
from recess.processes import ProcessFailed
from recess.saves.crash_log import APOLOGY, log_crash
from recess.saves.documents import Unusable
from recess.saves.session import Disagreement
from recess.terminal.output import print_errors

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)
_INTERRUPTED = 130


def _run() -> None:
    """The commands are imported only if one may be wanted, so that the window does not wait for them."""
    job = "commands:run_command" if len(sys.argv) > 1 else "opening:open_game"
    resolve_name(f"recess.cli.{job}")()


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
            _run()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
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
