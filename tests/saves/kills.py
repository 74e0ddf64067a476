"""Kills a game while it saves. As a program, this is the game: it prints the number of each save that is complete."""

import os
import random
import subprocess
import sys
import time
from itertools import count
from pathlib import Path

import recess
from recess.saves.profile import Profile
from recess.saves.session import Session


def kill_and_open(home: Path, rng: random.Random) -> bool:
    """Asserts that the last save or the next opens, and says whether the kill fell in the middle of a write."""
    command = [sys.executable, __file__, str(home)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        first = game.stdout.readline()
        time.sleep(rng.uniform(0, 0.03))
        game.kill()
        complete = int([first, *game.stdout][-1])
    profile = Profile(home)
    session = profile.open(profile.saves()[0], resume=True)
    assert not profile.writer.messages
    assert session.at in (complete, complete + 1)
    assert profile.settings.now.keys["saves"] in (str(complete), str(complete + 1))
    return any(home.glob("**/.*.tmp"))


def save_for_ever(home: Path) -> None:
    profile = Profile(home)
    session = Session(recess.Game(recess.load(), "colony.sandbox", 1, {"food": 10**6}))
    autosave = profile.autosave(session.game)
    for number in count(1):
        move = "deploy wall 0 0" if number % 2 else "remove 0 0"
        session.play(move)
        autosave.keep(session)
        profile.settings.change(keys={"saves": str(number)})
        profile.writer.finish()
        os.write(1, b"%d\n" % number)


if __name__ == "__main__":
    save_for_ever(Path(sys.argv[1]))
