"""What is kept of an error that nothing expected."""

import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

APOLOGY = "Something went wrong inside Recess."


def log_crash(error: BaseException, home: Path, doing: str = "") -> str:
    """Returns a sentence that says where the details are."""
    report = [f"Python {sys.version} on {platform.platform()}", f"Arguments: {sys.argv[1:]}", doing, ""]
    for folder in (home / "logs", Path(tempfile.gettempdir())):
        path = folder / f"recess-crash-{time.strftime('%Y-%m-%d-%H%M%S')}-{uuid4().hex[:4]}.log"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            text = "\n".join([*report, "".join(traceback.format_exception(error))])
            path.write_text(text, "utf-8", errors="backslashreplace")
            return f"The details are in {path}"
    return f"No log could be written. The error was {error!r}"
