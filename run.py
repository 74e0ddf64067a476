#!/usr/bin/env python3
"""Play Recess from a checkout, with nothing but Python.

    python run.py           open the game
    python run.py test      run the tests; further arguments go to pytest
    python run.py build     make dist/Recess, a folder that plays without Python
    python run.py ARGS      any other command; try --help

On first use it makes a virtual environment in .venv with the versions pinned in requirements.txt.
It keeps to the syntax and library of Python 3.6, so that a Python too old for the game can still say so.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "recess-install.txt"
PIP_LOG = VENV / "recess-install.log"
REQUIREMENTS = ROOT / "requirements.txt"
BUILD_REQUIREMENTS = ROOT / "requirements-build.txt"
UNFINISHED = "unfinished"
# Those for which every pinned package has a build, newest first.
VERSIONS = ("3.15", "3.14", "3.13", "3.12", "3.11")
SUPPORTED = f"Python {VERSIONS[-1]} to {VERSIONS[0]}"
IS_SUPPORTED = f"import sys; sys.exit('%d.%d' % sys.version_info[:2] not in {VERSIONS})"
DESCRIBE = "import platform as p, sysconfig as s; print('Python', p.python_version(), 'on', s.get_platform())"
NETWORK_TROUBLE = r"ConnectionPool\(|Connection broken|connection error|timed out|Server Error|incomplete-download"
# Under pythonw, and so in IDLE, Windows would open a console for each process that we start.
NO_CONSOLE = 0x08000000 if os.name == "nt" and sys.__stderr__ is None else 0


class Failure(Exception):
    """The text says what went wrong, and what to do."""


def say(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    nowhere = subprocess.DEVNULL
    words = list(map(str, command))
    try:
        return subprocess.call(words, stdin=nowhere, stdout=nowhere, stderr=nowhere, creationflags=NO_CONSOLE) == 0
    except OSError:
        return False


def relay(*command: object) -> int:
    """Run a command and `say` what it prints, which needs no file number and leaves "sim --json" only its JSON."""
    with subprocess.Popen(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=dict(os.environ, PYTHONIOENCODING="utf-8", PYTHONUNBUFFERED="1"),
        creationflags=NO_CONSOLE,
    ) as process:
        try:
            for line in process.stdout:
                say(line.decode("utf-8", "replace").rstrip())
        except KeyboardInterrupt:
            process.terminate()  # In IDLE, Ctrl-C reaches only us.
            raise
    return process.returncode


def suitable_python() -> "list[str]":
    # In an activated .venv, sys.executable is about to be deleted.
    this = [getattr(sys, "_base_executable", sys.executable)]
    others = [[f"python{version}"] for version in VERSIONS] + [["py", f"-{version}"] for version in VERSIONS]
    for candidate in [this, *others]:
        if succeeds(*candidate, "-c", IS_SUPPORTED):
            return candidate
    found = sys.version.split()[0]
    if sys.version_info[:2] < tuple(map(int, VERSIONS[-1].split("."))):
        raise Failure(f"Recess needs {SUPPORTED}, and this is {found}. Install one and try again.")
    say(f"Recess knows {SUPPORTED}, and this is {found}. Trying it anyway.")
    return this


def environment_works() -> bool:
    """Its Python may be a link to one that has been replaced, or on Windows a copy that outlives the original."""
    return succeeds(PYTHON, "-P", "-c", "import pip")  # A Python before 3.11 has no -P.


def install(requirements: Path) -> None:
    # No dependencies, to get past arcade's pins. No source packages, since a player has no compiler.
    options = ("--no-deps", "--only-binary", ":all:", "--disable-pip-version-check", "--log", PIP_LOG)
    PIP_LOG.write_text("")
    if relay(PYTHON, "-m", "pip", "install", *options, "-r", requirements):
        raise Failure(why_pip_failed(PIP_LOG.read_text("utf-8", "replace")))
    PIP_LOG.unlink()


def why_pip_failed(log: str) -> str:
    """pip ends with the same words for a missing build as for a missing network. Only its log tells them apart."""
    missing = re.search(r"No matching distribution found for ([\w.-]+)==([\w.]+)", log)
    if missing:
        name, version = missing.groups()
        file_name = re.sub(r"[-_.]", "[-_.]", name) + "-" + re.escape(version)
        if re.search(f"(Skipping link|Link requires a different Python).*{file_name}", log, re.IGNORECASE):
            machine = subprocess.check_output([str(PYTHON), "-c", DESCRIBE], creationflags=NO_CONSOLE).decode().strip()
            advice = f"Run this again with a standard 64-bit {SUPPORTED}; docs/installing.md lists the machines."
            return f"{name} {version} has no build for {machine}. {advice}"
    # A connection that pip went on to retry is not what stopped it.
    if any(re.search(NETWORK_TROUBLE, line) and "Retrying" not in line for line in log.splitlines()):
        return "The packages could not be downloaded. Check the network, and run this again."
    return f"The install failed, as said above and in {PIP_LOG}. Mend that, and run this again."


def ensure_installed() -> None:
    wanted = hashlib.sha256(REQUIREMENTS.read_bytes() + os.fsencode(str(ROOT))).hexdigest()
    receipt = RECEIPT.read_text() if RECEIPT.is_file() else None
    usable = receipt != UNFINISHED and environment_works()
    if usable and receipt == wanted:
        return
    say(f"Setting up {VENV}. This takes a minute, once.")
    if not usable:
        python = suitable_python()
        shutil.rmtree(str(VENV), ignore_errors=True)
        VENV.mkdir(exist_ok=True)  # So that a read-only folder is reported as that.
        if relay(*python, "-m", "venv", VENV):
            raise Failure("Could not make the environment. On Debian, install python3-venv.")
    RECEIPT.write_text(UNFINISHED)
    install(REQUIREMENTS)
    # A relative path in a .pth file works wherever the checkout is, whatever letters its path has.
    link = "import os, pathlib, sys, sysconfig; site = sysconfig.get_path('purelib'); "
    link += "pathlib.Path(site, 'recess.pth').write_text(os.path.relpath(sys.argv[1], site))"
    if relay(PYTHON, "-c", link, ROOT / "src"):
        raise Failure("Could not add src to the environment.")
    RECEIPT.write_text(wanted)


def launch(*arguments: str) -> int:
    command = [str(PYTHON), *arguments]
    # IDLE has streams that no other process can write to, and exec would end its shell.
    if sys.stderr is not sys.__stderr__ or NO_CONSOLE:
        return relay(*command)
    if os.name != "nt":  # On Windows, exec would return to the prompt at once.
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    try:
        ensure_installed()
        if arguments[:1] == ["build"]:
            install(BUILD_REQUIREMENTS)
    except OSError as error:
        advice = f"In a read-only folder, use: pip install {ROOT}"
        raise Failure(f"Could not set up {VENV}: {error.strerror}. {advice}") from None
    os.environ["RECESS_COMMAND"] = subprocess.list2cmdline(["python", sys.argv[0]])
    tool = {"test": "pytest", "build": "tools.standalone.build"}.get(arguments[0]) if arguments else None
    if tool:
        os.chdir(str(ROOT))
        return launch("-m", tool, *arguments[1:])
    return launch("-P", "-m", "recess", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except Failure as failure:
        say(str(failure))
        if NO_CONSOLE and not sys.stderr:
            import ctypes  # Not every Python on Linux has it.

            ctypes.windll.user32.MessageBoxW(None, str(failure), "Recess", 0)
        sys.exit(1)
    except KeyboardInterrupt:
        say("\nInterrupted. Run it again whenever you like.")
        sys.exit(130)
