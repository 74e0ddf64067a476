import json
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they type with xdotool, under Xvfb")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


BREAKS_IN_TURN_2 = """
import recess.cli
from recess.saves.session import Session
play = Session.play
Session.play = lambda session, move: 1 / 0 if session.game.turn == 2 else play(session, move)
recess.cli.main()
"""
HINT_NEVER_COMES = """
import recess.cli, recess.processes, recess.views.play.hints as hints
plan = "import sys, time; print('planning', file=sys.stderr, flush=True); time.sleep(600)"
hints.BackgroundStream = lambda *_: recess.processes.BackgroundStream(exec, plan)
recess.cli.main()
"""


@pytest.fixture
def typed_into(launch, write, xvfb):
    """Starts `colony.full` in a process of its own, and gives that and a way to press keys in it."""
    if xvfb is None or not shutil.which("xdotool"):
        pytest.skip("it types, so it runs only under Xvfb, with xdotool")
    write(
        '{"format": "recess-settings", "version": 1, "introduced": ["colony"], "forecast": false}', "home/settings.json"
    )

    def windows():
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Recess$"]
        return set(subprocess.run(search, capture_output=True).stdout.split())

    with ExitStack() as processes:

        def typed_into(*python):
            others, command = windows(), [sys.executable, *python, "play", "colony.full"]
            game = processes.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
            processes.callback(game.kill)
            (window,) = eventually(lambda: windows() - others)
            return game, lambda *keys: subprocess.run(["xdotool", "windowfocus", "--sync", window, "key", *keys])

        yield typed_into


def saved_turns(home):
    return [json.loads(path.read_text())["turn"] for path in home.glob("saves/*.json")]


def saved_moves(home):
    return [json.loads(path.read_text())["moves"] for path in home.glob("saves/*.json")]


def test_a_killed_game_continues_where_it_was(typed_into, launch, home):
    game, press = typed_into("-m", "recess")
    press("space", "space")
    eventually(lambda: saved_turns(home) == [2])
    game.kill()
    player = launch()
    player.click("Continue")
    assert player.play.game.turn == 2


def test_after_an_unexpected_error_the_game_is_saved_and_logged_and_can_go_on(typed_into, home):
    game, press = typed_into("-c", BREAKS_IN_TURN_2)
    press("space", "space", "space")
    said = next(line for line in game.stderr if "went wrong" in line)
    (log,) = home.glob("logs/*.log")
    assert "Your game is saved" in said and str(log) in said and saved_turns(home) == [2]
    assert "ZeroDivisionError" in log.read_text() and "colony.full" in log.read_text()
    press("Return", "Return", "z")  # To the title screen, Continue, and undo.
    eventually(lambda: saved_turns(home) == [1])


@pytest.fixture
def layout(xvfb):
    """Switches the keyboard's."""
    if xvfb is None or not shutil.which("setxkbmap"):
        pytest.skip("it needs Xvfb and setxkbmap")

    def layout(name):
        subprocess.run(["xdotool", "key", "Shift_L"], check=True)  # Its keyboard is set up at its first key.
        subprocess.run(["setxkbmap", name], check=True)

    yield layout
    layout("us")


@pytest.mark.parametrize(("name", "undo_code"), [("ru", "52"), ("fr", "25")])
def test_keys_work_on_another_layout(typed_into, layout, home, name, undo_code):
    layout(name)
    _, press = typed_into("-m", "recess")
    first_of_the_number_row = "10"
    press("space", undo_code, first_of_the_number_row, "Return", "Return")
    eventually(lambda: saved_moves(home) == [["deploy harvester 0 0"]])


def test_closing_the_window_ends_a_hint_and_the_game(typed_into):
    game, press = typed_into("-c", HINT_NEVER_COMES)
    press("h")
    assert any("planning" in line for line in game.stderr)
    press("Escape", "Escape", "Escape", "Right", "Return")
    assert game.stderr.read() == "" and game.wait() == 0  # The planner holds that pipe too, until it ends.
