"""Where the standalone program starts."""

import ctypes
import io
import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path


def command_for(program: Path, folder: Path) -> str:
    """What to type in that folder to run the program."""
    if program.is_relative_to(folder):
        return subprocess.list2cmdline([f".{os.sep}{program.relative_to(folder)}"])
    return subprocess.list2cmdline([program])


def restore_library_path() -> None:
    """PyInstaller points it at our libraries, which would break the file manager that the game opens."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # Our own workers then set it for themselves.


def run_without_console(game: Callable[[], None], show: Callable[[str], object]) -> None:
    """If the game fails, or turns to a terminal because it can open no window, show what it had to say."""
    errors = io.StringIO()
    # A real file, because the game asks for its number after an OSError.
    with tempfile.TemporaryFile("w", encoding="utf-8") as output, redirect_stdout(output), redirect_stderr(errors):
        try:
            game()
        except SystemExit as ending:
            if ending.code or output.tell():
                show(f"{errors.getvalue()}For commands, and to play in a terminal, run recess.exe.")
            raise


def message_box(text: str) -> None:
    ctypes.windll.user32.MessageBoxW(None, text, "Recess", 0)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker goes no further, and so does not load the commands.
    from recess.cli import main

    with suppress(FileNotFoundError):  # The current folder may have been deleted.
        os.environ["RECESS_COMMAND"] = command_for(Path(sys.executable), Path.cwd())
    if sys.platform == "linux":
        restore_library_path()
    if sys.platform == "win32" and sys.stderr is None:
        run_without_console(main, message_box)
    else:
        main()
