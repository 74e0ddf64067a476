#!/usr/bin/env python3
"""Play Recess from a checkout, with nothing but Python.

    python run.py           open the game
    python run.py test      run the tests; further arguments go to pytest
    python run.py ARGS      any other command; try --help

On first use it makes a virtual environment in .venv with the versions pinned in requirements.txt.
It keeps to old syntax, so that a Python too old for the game can still say so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "recess-install.txt"
REQUIREMENTS = ROOT / "requirements.txt"
UNFINISHED = "unfinished"
# The pymunk that arcade pins has no build for 3.14.
VERSIONS = ("3.13", "3.12", "3.11")
IS_SUITABLE = f"import sys; sys.exit('%d.%d' % sys.version_info[:2] not in {VERSIONS})"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    try:
        return subprocess.call(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def run_step(failure: str, *command: object) -> None:
    # Progress goes to standard error, so that the first "sim --json" prints only JSON too.
    if subprocess.call(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


def suitable_python() -> "list[str]":
    candidates = [[sys.executable]]
    candidates += [[f"python{version}"] for version in VERSIONS] + [["py", f"-{version}"] for version in VERSIONS]
    for candidate in candidates:
        if succeeds(*candidate, "-c", IS_SUITABLE):
            return candidate
    found = sys.version.split()[0]
    sys.exit(f"Recess needs Python {VERSIONS[-1]} to {VERSIONS[0]}, and this is {found}. Install one and try again.")


def ensure_installed() -> None:
    wanted = hashlib.sha256(REQUIREMENTS.read_bytes() + os.fsencode(str(ROOT))).hexdigest()
    receipt = RECEIPT.read_text() if RECEIPT.is_file() else None
    if receipt == wanted and PYTHON.exists():
        return
    say(f"Setting up {VENV}. This takes a minute, once.")
    if receipt == UNFINISHED or not succeeds(PYTHON, "-c", "import pip; " + IS_SUITABLE):
        python = suitable_python()
        shutil.rmtree(str(VENV), ignore_errors=True)
        run_step("Could not make the environment. On Debian, install python3-venv.", *python, "-m", "venv", VENV)
    RECEIPT.write_text(UNFINISHED)
    install = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-r", REQUIREMENTS)
    run_step("The install failed, as said above. Check the network, and run this again to start over.", *install)
    # A relative path in a .pth file works wherever the checkout is, whatever letters its path has.
    link = "import os, pathlib, sys, sysconfig; site = sysconfig.get_path('purelib'); "
    link += "pathlib.Path(site, 'recess.pth').write_text(os.path.relpath(sys.argv[1], site))"
    run_step("Could not add src to the environment.", PYTHON, "-c", link, ROOT / "src")
    RECEIPT.write_text(wanted)


def main(arguments: "list[str]") -> int:
    try:
        ensure_installed()
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error.strerror}. In a read-only folder, use: pip install {ROOT}")
    os.environ["RECESS_COMMAND"] = f"python {sys.argv[0]}"
    if arguments[:1] == ["test"]:
        os.chdir(str(ROOT))
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    else:
        command = [str(PYTHON), "-P", "-m", "recess", *arguments]
    if os.name != "nt":  # On Windows, exec would return to the prompt at once.
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        say("\nInterrupted. Run it again whenever you like.")
        sys.exit(130)
