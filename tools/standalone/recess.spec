"""PyInstaller's recipe, which build.py runs. PyInstaller supplies the names that are not imported here."""

import sys
from pathlib import Path

from tools.standalone import contents
from tools.standalone.build import ICON

analysis = Analysis(
    ["launcher.py"],
    pathex=[str(contents.ROOT / "src")],
    hookspath=[SPECPATH],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.excluded_imports(),
    datas=contents.data_files(),
)
if sys.platform == "linux":
    # The player's graphics driver needs the player's own copies, which may be newer than ours.
    drivers_need = ("libgcc_s.", "libstdc++.")
    analysis.binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(drivers_need)]
modules = PYZ(analysis.pure)


def program(name, console):
    icon = str(ICON) if sys.platform == "win32" else None
    return EXE(modules, analysis.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


programs = [program("recess", console=True)]
if sys.platform == "win32":
    # There a program either opens a console or cannot print to one.
    programs.append(program("Play Recess", console=False))
COLLECT(*programs, analysis.binaries, analysis.datas, name="Recess")
