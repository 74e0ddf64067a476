"""Makes dist/Recess, a folder that plays without Python on this kind of machine, and tries it: python run.py build"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from recess import load
from recess.views.kit.svg import part, rasterise
from recess.worlds.registry import WORLDS
from tools.standalone.contents import ROOT
from tools.standalone.licences import third_party_licences

WORK = ROOT / "build"
ICON = WORK / "recess.ico"
FOLDER = ROOT / "dist" / "Recess"


def freeze() -> None:
    WORK.mkdir(exist_ok=True)
    rasterise(part("icon"), 256).save(ICON)  # Pillow adds the smaller sizes.
    options = ["--noconfirm", "--clean", "--log-level", "WARN", "--workpath", WORK, "--distpath", FOLDER.parent]
    recipe = Path(__file__).with_name("recess.spec")
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=ROOT):
        sys.exit("PyInstaller failed, as said above.")


def add_loose_files() -> None:
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    (FOLDER / "THIRD-PARTY-LICENSES.txt").write_text(third_party_licences(), "utf-8")
    if sys.platform != "win32":  # Only there can a program hold its icon.
        rasterise(part("icon"), 256).save(FOLDER / "recess.png")


def trial_commands() -> list[list[str]]:
    """Between them they load each world's bots and text, and start worker processes."""
    commands = [["sim", "colony.full", "--games", "200"]]
    levels = load().listed()
    for world in WORLDS:
        level = next(title for title in levels if title.startswith(f"{world}."))
        commands += [["sim", level], ["play", level, "--terminal"]]
    return commands


def try_out() -> None:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"RECESS_HOME": home}
        for command in trial_commands():
            done = subprocess.run([FOLDER / "recess", *command], input=b"", capture_output=True, cwd=home, env=env)
            if done.returncode:
                sys.exit(f"The built program failed at: {' '.join(command)}\n{done.stderr.decode(errors='replace')}")


if __name__ == "__main__":
    argparse.ArgumentParser(prog="python run.py build", description=__doc__).parse_args()
    print(f"Building {FOLDER}. This takes a minute or two.", flush=True)
    freeze()
    add_loose_files()
    try_out()
    print(f"Built {FOLDER}. Pass on the whole folder.")
