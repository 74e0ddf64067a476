"""The recipe for the standalone folder, without PyInstaller. The build itself ends by trying what it has made."""

import dataclasses
import os
import subprocess
import sys
from pathlib import Path

import pytest

from recess.components import component_types
from recess.paths import CONTENT, RESOURCES
from recess.worlds.registry import WORLDS
from tools.standalone import build, contents, launcher, licences

PLAY_EVERY_WORLD_WITHOUT = """
import sys
from pathlib import Path
sys.modules.update(dict.fromkeys(sys.argv[2:]))  # Importing any of these now fails.
import recess.cli
from player import Player, open_window

home = Path(sys.argv[1])
window = open_window(home)
for level in ("colony.test", "yard.short-break", "mountain.wild-small", "fair.week"):
    Player(window, home, lambda content: recess.Game(content, level, 1)).screenshot()
window.profile.writer.finish()
print(*(name for name, module in sys.modules.items() if module))
"""


def test_it_lists_what_the_game_imports_by_name():
    parts = [getattr(world, field.name) for world in WORLDS.values() for field in dataclasses.fields(world)]
    entry_points = {part.partition(":")[0] for part in parts if isinstance(part, str)}
    components = {component.__module__ for component in component_types().values()}
    assert entry_points and entry_points | components <= set(contents.hidden_imports())


def test_the_window_needs_nothing_that_is_left_out(window, home):

    command = [sys.executable, "-c", PLAY_EVERY_WORLD_WITHOUT, home, *contents.excluded_imports()]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parent / "views")}
    loaded = subprocess.check_output(command, env=env, text=True).split()
    by_name = {name for name in loaded if "__mypyc" in name or name.startswith(("recess", "arcade.gl.backends"))}
    assert by_name and by_name <= set(contents.hidden_imports())


def test_it_ships_the_game_s_data_and_none_of_the_test_tools():
    sources = [source for source, _ in contents.data_files()]
    assert {CONTENT, RESOURCES} < set(sources) and all(source.is_dir() for source in sources)
    assert {"pytest", "hypothesis"} <= set(contents.excluded_imports())


def test_every_shipped_package_brings_its_licence():
    text = licences.third_party_licences()
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text and "SIL OPEN FONT LICENSE" in text
    assert "\npyglet " in text and "\npytest " not in text


@pytest.mark.parametrize("arguments", build.trial_commands()[1:], ids=" ".join)
def test_the_build_s_trial_asks_only_for_what_works_in_a_checkout(command, arguments):
    assert command(*arguments).returncode == 0


def test_messages_name_the_program_as_it_must_be_typed(tmp_path):
    program = tmp_path / "my games" / "recess"
    assert launcher.command_for(program, program.parent) in ("./recess", r".\recess")
    assert launcher.command_for(program, tmp_path / "elsewhere") == f'"{program}"'


@pytest.mark.parametrize("theirs", [{}, {"LD_LIBRARY_PATH": "/theirs"}])
def test_other_programs_get_the_player_s_library_path(monkeypatch, theirs):
    environment = {"LD_LIBRARY_PATH": "/ours"} | {f"{key}_ORIG": value for key, value in theirs.items()}
    monkeypatch.setattr(launcher.os, "environ", environment)
    launcher.restore_library_path()
    assert {key: value for key, value in environment.items() if key.startswith("LD_")} == theirs


@pytest.mark.parametrize(("printed", "status", "boxes"), [("", 0, 0), ("", 1, 1), ("Which level?", 0, 1)])
def test_without_a_console_only_trouble_is_shown(printed, status, boxes):
    def game():
        print("a reason", file=sys.stderr)
        print(printed, end="")
        sys.exit(status)

    shown = []
    with pytest.raises(SystemExit):
        launcher.run_without_console(game, shown.append)
    assert [text.splitlines()[0] for text in shown] == ["a reason"] * boxes
