import json
import shutil
import subprocess
import sys
import time

import pytest


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


@pytest.mark.skipif(not shutil.which("xdotool"), reason="needs xdotool")
def test_a_killed_game_continues_where_it_was(launch, home, write, xvfb):
    if xvfb is None:
        pytest.skip("it types, so it runs only under Xvfb")
    write('{"format": "recess-settings", "version": 1, "introduced": ["colony"]}', "home/settings.json")

    def windows():
        return set(
            subprocess.run(
                ["xdotool", "search", "--onlyvisible", "--name", "^Recess$"], capture_output=True
            ).stdout.split()
        )

    others, game = windows(), subprocess.Popen([sys.executable, "-m", "recess", "play", "colony.full"])
    try:
        (window,) = eventually(lambda: windows() - others)
        subprocess.run(["xdotool", "windowfocus", "--sync", window, "key", "space", "space"], check=True)
        eventually(lambda: [json.loads(path.read_text())["turn"] for path in home.glob("saves/*.json")] == [2])
    finally:
        game.kill()
        game.wait()
    player = launch()
    player.click("Continue")
    assert player.play.game.turn == 2
