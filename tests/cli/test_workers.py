"""`sim --games` plays in other processes. None may hang the run, or outlive it."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

needs_cores = pytest.mark.skipif(os.cpu_count() == 1, reason="with one core there are no workers")
# The first game is slow, so that the rest are worth a pool.
IN_A_WORKER = """
import multiprocessing, os, time
from filelock import FileLock
def choose(game):
    time.sleep(0.02)
    if multiprocessing.parent_process():
        {}
    return "end"
"""
FORTY_GAMES = ["sim", "colony.test", "--games", "40", "--bot"]


@needs_cores
def test_a_worker_that_dies_ends_the_run_with_a_reason(command, write):
    done = command(*FORTY_GAMES, write(IN_A_WORKER.format("os._exit(1)"), "bot.py"))
    assert done.returncode == 1 and "ended without a result" in done.stderr


@needs_cores
def test_workers_end_when_the_run_is_killed(write, tmp_path):
    hold = "with FileLock(f'{os.getpid()}.lock'): print('busy', flush=True); time.sleep(600)"
    bot = write(IN_A_WORKER.format(hold), "bot.py")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-m", "recess", *FORTY_GAMES, bot], cwd=tmp_path, **pipes) as run:
        assert b"busy" in run.stdout.readline()
        locks = [FileLock(path) for path in tmp_path.glob("*.lock")]
        run.kill()
    assert locks and all(lock.acquire(timeout=30) for lock in locks)


def test_too_many_games_are_a_wrong_call(command):
    done = command("sim", "colony.test", "--games", 10**30)
    assert done.returncode == 2 and "1000000" in done.stderr


@needs_cores
def test_workers_import_nothing_from_the_current_folder(write, tmp_path):
    write("raise SystemExit('the wrong signal module')", "signal.py")
    bot = write(IN_A_WORKER.format("pass"), "bots/bot.py")
    script = write("import recess.cli\nif __name__ == '__main__': recess.cli.main()", "bin/start.py")
    done = subprocess.run([sys.executable, script, *FORTY_GAMES, bot], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
