"""Content that has been pickled or deep-copied works as the original does."""

import copy
import pickle
import subprocess
import sys

import pytest

import recess
from recess.content.definitions import KINDS
from recess.content.gear import Misfit, Outfitter
from recess.modding.review import reviews
from recess.modding.show import show
from tests.content.test_files import png, zipped

ZIPPED_MOD = """
[ant.queen]
explodes = true
[bee.moth]
look = "moth.png"
[trash.thimble]
value = 1
gear = { armor = { times = 1.5 } }
[colony.attic]
tunnels = 3
waves = [{ turn = 1, tunnel = 2, bee = "moth" }]
"""
IN_A_FRESH_PROCESS = """
import pickle, sys
content = pickle.load(sys.stdin.buffer)
from tests.content.test_copies import behaviour
pickle.dump(behaviour(content), sys.stdout.buffer)
"""


def unpickled(original):
    return pickle.loads(pickle.dumps(original))


def behaviour(content):
    """A sample of all that can be asked of it."""
    with pytest.raises(recess.ContentError) as refused:
        content.level("colony.attic", {"tunnels": 1, "food": -1})
    outfitter = Outfitter(content)
    return {
        "shown": [list(show(content, title)) for title in content.titles(tuple(KINDS))],
        "refused": str(refused.value),
        "overridden": recess.Game(content, "colony.attic", 1, {"food": {"add": 5}}).state(),
        "geared": outfitter.ant("wall", None, ["thimble"]).armor,
        "sentences": [outfitter.sentences(item) for item in content.trash],
        "abilities": [ant.abilities() for ant in content.ants.values()],
        "starts": [recess.Game(content, title, 1).state() for title in ("yard.bell", "mountain.lair", "fair.week")],
        "reviews": [review.warnings for review in reviews(content)],
        "warnings": content.warnings,
        "pictures": content.pictures,
    }


@pytest.fixture
def modded(write):
    """With a zip, a picture, a trash list, and a warning whose line was found part of the way through a file."""
    archive = write(zipped({"m/mod.toml": ZIPPED_MOD, "m/moth.png": png()}), "m.zip")
    content = recess.load(archive, write("3\n4 old sock\n9 glue", "trash.txt"))
    assert len(content.warnings) == 2 and content.pictures
    return content


@pytest.mark.parametrize("copied", [copy.deepcopy, unpickled])
def test_a_copy_works_in_full_whether_or_not_the_original_was_used(modded, copied):
    unused = copied(modded)
    expected = behaviour(modded)
    assert "mod.toml:11: colony.attic: there is no tunnel 2" in expected["refused"]
    assert behaviour(unused) == expected
    assert behaviour(copied(modded)) == expected


def test_it_works_in_a_fresh_process(modded, pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", IN_A_FRESH_PROCESS],
        input=pickle.dumps(modded),
        stdout=subprocess.PIPE,
        cwd=pytestconfig.rootpath,
        check=True,
    )
    assert pickle.loads(done.stdout) == behaviour(modded)


@pytest.mark.parametrize("copied", [copy.deepcopy, unpickled])
def test_an_outfitter_can_be_copied(content, copied):
    outfitter = Outfitter(content)
    geared = outfitter.ant("thrower", None, ["tire-iron"])
    twin = copied(outfitter)
    assert twin.ant("thrower", None, ["tire-iron"]) == geared
    with pytest.raises(Misfit):
        twin.ant("wall", None, ["optiplex"])
