import os
import random
import subprocess
import sys
import time

import pytest
from filelock import FileLock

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


def left_behind(write, name, hours_ago):
    path = write("{", name)
    then = time.time() - 3600 * hours_ago
    for each in (path, path.parent):
        os.utime(each, (then, then))
    return path


def test_drafts_that_a_kill_left_are_removed_but_not_one_that_is_being_written(home, write):
    names = [".settings.json.12.tmp", "saves/.game.json.12.tmp", "mods/.incoming-abc/mod.toml"]
    old = [left_behind(write, f"home/{name}", 1) for name in names]
    kept = [left_behind(write, "home/saves/.game.json.13.tmp", 0), left_behind(write, "home/.notes.tmp", 1)]
    Profile(home)
    assert [path for path in old + kept if path.exists()] == kept


def test_sim_removes_the_drafts_of_its_own_save_only(command, write):
    own, other = (left_behind(write, f".{name}.json.12.tmp", 1) for name in ("game [1]", "game 1"))
    command("sim", "colony.test", "--save", "game [1].json")
    assert (own.exists(), other.exists()) == (False, True)


def test_a_held_lock_is_waited_for_once_and_the_player_is_told(home, content, monkeypatch):
    waits = []
    monkeypatch.setattr("filelock.FileLock", lambda path, wait: waits.append(wait) or FileLock(path, wait))
    home.mkdir()
    profile = Profile(home)
    with FileLock(home / ".lock"):
        for speed in (2, 4, 2):
            profile.settings.change(speed=speed)
            profile.writer.finish()
    (message,) = profile.writer.messages
    assert waits == [1, 0, 0] and "Another Recess holds" in message and Profile(home).settings.now.speed == 2
