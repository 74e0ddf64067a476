import random
import subprocess
import sys

import pytest

import recess
from recess.saves.profile import Profile
from recess.saves.save_file import open_save
from recess.saves.session import Session
from tests.saves.kills import kill_and_open
from tests.saves.test_profile import saved

WINNER = """
import sys
from pathlib import Path
from functools import partial
from recess.saves.profile import Profile
from recess.saves.progress import Stars, _improved
profile = Profile(Path(sys.argv[1]))
print(flush=True)
input()
for number in range(60):
    profile.progress._file.edit(partial(_improved, level=f"{sys.argv[2]}{number}", stars=Stars(True), score=0))
    profile.writer.finish()
"""


@pytest.mark.timeout(900)
def test_after_a_kill_the_last_save_or_the_one_before_opens(tmp_path, request):
    kills = 200 if request.config.getoption("--thorough") else 4
    rng = random.Random(0)
    torn = sum(kill_and_open(tmp_path / str(kill), rng) for kill in range(kills))
    print(f"{torn} of {kills} kills fell in the middle of a write")


def test_two_copies_that_win_at_once_lose_no_star(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", WINNER, home, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert [copy.returncode for copy in copies] == [0, 0]
    progress = Profile(home).progress
    assert sum(progress.stars(f"{name}{number}").won for name in "ab" for number in range(60)) == 120


def test_two_copies_keep_each_other_s_settings(home):
    for profile, change in zip((Profile(home), Profile(home)), ({"speed": 4}, {"music_volume": 0}), strict=True):
        profile.settings.change(**change)
        profile.writer.finish()
    assert (Profile(home).settings.now.speed, Profile(home).settings.now.music_volume) == (4, 0)


def test_two_copies_that_continue_one_game_both_keep_theirs(home, content):
    path = saved(home, recess.Game(content, "colony.ten-food"), "end")
    copies = [(Profile(home), open_save(path, resume=True), f"deploy {ant} 0 0") for ant in ("wall", "fire")]
    autosaves = [profile.autosave(session.game, path) for profile, session, _ in copies]
    for (profile, session, move), autosave in zip(copies, autosaves, strict=True):
        session.play(move)
        autosave.keep(session)
        profile.writer.finish()
    last_moves = {open_save(path, resume=True).game.history[-1] for path in Profile(home).saves()}
    assert last_moves == {"deploy wall 0 0", "deploy fire 0 0"}


def test_a_move_that_failed_half_way_is_taken_back(content, monkeypatch):
    session = Session(recess.Game(content, "colony.ten-food"))
    session.play("deploy harvester 0 0")
    before = session.game._snapshot()
    monkeypatch.setattr("recess.worlds.colony.world.send_waves", lambda scene: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.play("end")
    assert session.game._snapshot() != before
    session.recover()
    assert session.game._snapshot() == before


def test_recovery_does_not_bring_back_a_move_that_was_undone(content, monkeypatch):
    session = Session(recess.Game(content, "colony.ten-food"))
    session.play("end")
    session.play("end")
    session.undo()
    with monkeypatch.context() as broken, pytest.raises(ZeroDivisionError):
        broken.setattr(recess.Game, "state", lambda game: 1 / 0)
        session.play("deploy harvester 0 0")
    session.recover()
    assert session.game.history == ["end"]


def test_two_copies_keep_each_other_s_keys_and_switches(home):
    one = Profile(home)
    other = Profile(home)
    for profile, name, key in ((one, "a", "K"), (other, "b", "K"), (one, "c", "L")):
        profile.settings.change(keys={name: key}, mods_off=[name])
        profile.writer.finish()
    kept = Profile(home).settings.now
    assert (kept.keys, sorted(kept.mods_off)) == ({"b": "K", "c": "L"}, ["b", "c"])


@pytest.mark.parametrize("error", [PermissionError(13, "Permission denied"), RuntimeError("odd")])
def test_a_change_that_could_not_be_saved_is_reported_and_saved_with_the_next(home, monkeypatch, error):
    def fail(path):
        raise error

    profile = Profile(home)
    profile.settings.change(speed=2)
    profile.writer.finish()
    with monkeypatch.context() as broken:
        broken.setattr("pathlib.Path.read_bytes", fail)
        profile.settings.change(speed=4)
        profile.writer.finish()
    assert "Could not save" in profile.writer.messages[0]
    profile.settings.change(music_volume=0)
    profile.writer.finish()
    assert (Profile(home).settings.now.speed, Profile(home).settings.now.music_volume) == (4, 0)
