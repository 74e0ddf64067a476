import os
import sys
from pathlib import Path


def open_folder(folder: Path) -> bool:
    """Says whether a file manager took it."""
    import typer  # Here, because the title screen would wait for it.

    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":  # There typer runs `start`, which only a shell knows.
            os.startfile(folder)
            return True
        return typer.launch(str(folder)) == 0
    except OSError:
        return False
