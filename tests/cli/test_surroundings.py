"""Odd paths, old terminals, closed pipes and Ctrl-C."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import recess.cli
from recess.saves.crash_log import APOLOGY
from recess.saves.profile import Profile

RECESS = [sys.executable, "-m", "recess"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
on_unix = pytest.mark.skipif(os.name == "nt", reason="needs Unix signals and descriptors")


def test_paths_may_have_spaces_and_accents(command, tmp_path):
    home = tmp_path / "Zoë [and] her dossiers"
    assert command("new", "mon mod à moi").returncode == 0
    (home / "mods").mkdir(parents=True)
    (tmp_path / "mon mod à moi").rename(home / "mods" / "mon mod à moi")
    done = command("play", "colony.mon-mod-moi", "--terminal", stdin="\n", RECESS_HOME=str(home))
    assert done.stderr == "" and Profile(home).to_continue()
    if sys.platform == "linux":  # Elsewhere this would open the window.
        assert "continue" in command(RECESS_HOME=str(home)).stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_terminal_that_is_not_utf_8_gets_escapes(write, encoding):
    mod = write('[mountain.x]\nscales = "金"\nrooms = { Top = ["金"] }\n[trash.x]\nvalue = 1\nname = "金"')
    env = os.environ | {"PYTHONIOENCODING": encoding}
    for args in (["list"], ["play", "mountain.x", "--terminal"]):
        done = subprocess.run([*RECESS, *args, "--mod", mod], input=b"\x81\xff\n1\n", capture_output=True, env=env)
        assert (done.returncode, done.stderr) == (0, b"") and b"\\u91d1" in done.stdout


@pytest.mark.parametrize("args", [["sim", "yard.classic", "--json"], ["list"], ["schema"]])
def test_a_reader_who_leaves_causes_no_complaint(args):
    with subprocess.Popen([*RECESS, *args], **PIPES) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@on_unix
def test_closed_standard_streams_are_empty_ones():
    assert subprocess.run(["sh", "-c", '"$@" sim colony.test --moves - <&- >&- 2>&-', "sh", *RECESS]).returncode == 0


@on_unix
def test_ctrl_c_at_the_prompt_leaves_quietly_with_the_game_saved(home):
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen([*RECESS, "play", "colony.test", "--terminal"], **PIPES, preexec_fn=as_in_a_terminal) as game:
        game.stdin.write(b"\n")
        game.stdin.flush()
        assert any(line.startswith(b"Turn 1") for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert (game.wait(), game.stderr.read().strip()) == (130, b"")
    assert len(list(home.glob("saves/*.json"))) == 1


def test_a_home_that_cannot_be_written_is_reported_and_play_goes_on(command, write):
    done = command("play", "colony.test", "--terminal", stdin="\n\n", RECESS_HOME=str(write("", "a file") / "home"))
    assert done.stderr.count("Could not save") == 1 and "Turn 2" in done.stdout


def test_an_unexpected_error_in_a_command_is_logged(monkeypatch, capsys):
    monkeypatch.setattr("recess.cli.listing.load_and_warn", lambda mods: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["recess", "list"])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    with pytest.raises(SystemExit, match="1"):
        recess.cli.main()
    said = capsys.readouterr().err.strip()
    assert said.startswith(APOLOGY) and "ZeroDivisionError" in Path(said.partition(" are in ")[2]).read_text("utf-8")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_show_writes_a_file_that_loads_whatever_the_systems_encoding(write, encoding):
    mod = write('[ant.x]\ncost = 1\nname = "Zoë 金 🐜"')
    env = os.environ | {"PYTHONIOENCODING": encoding}
    shown = subprocess.run([*RECESS, "show", "ant.x", "--mod", mod], capture_output=True, env=env).stdout
    assert recess.load(write(shown, "shown.toml")).ants["x"].name == "Zoë 金 🐜"
