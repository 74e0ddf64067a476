import os
import sys
from pathlib import Path

import typer


def open_folder(folder: Path) -> bool:
    """Says whether a file manager took it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":  # There typer runs `start`, which only a shell knows.
            os.startfile(folder)
            return True
        return typer.launch(str(folder)) == 0
    except OSError:
        return False
