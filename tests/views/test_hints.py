"""A slow hint is worked out in another process, which lives only as long as the hint is wanted."""

import multiprocessing
import time

import pytest


@pytest.fixture
def thinking(launch):
    """A player who has asked for a hint that takes long, and the process that works on it."""
    player = launch("colony.insane")
    others = set(multiprocessing.active_children())
    player.press("H")
    (planner,) = set(multiprocessing.active_children()) - others
    return player, planner


def wait_while_thinking(player):
    while player.sees("thinking"):
        time.sleep(0.05)
        player.wait(0.05)


def was_killed(process):
    while process.exitcode is None:
        time.sleep(0.05)
    return process.exitcode < 0


def test_the_window_goes_on_while_a_hint_is_worked_out(launch):
    player = launch("colony.big-appetite")
    player.press("H")
    assert player.sees("thinking") and player.play.session.help == set()
    wait_while_thinking(player)
    assert player.sees("Hint: ") and player.play.session.help == {"hint"}


@pytest.mark.parametrize("key", ["SPACE", "R", "ESCAPE"], ids=["a move", "a restart", "leaving"])
def test_a_hint_that_is_no_longer_wanted_is_ended_and_costs_nothing(thinking, key):
    player, planner = thinking
    session = player.play.session
    player.press(key)
    assert was_killed(planner)
    assert not player.sees("thinking") and session.help == set()


def test_a_reload_ends_the_hint(thinking, write):
    player, planner = thinking
    write("[ant.thrower]\ncost = 1", "home/mods/cheap.toml")
    player.wait(1)
    assert player.sees("Mods reloaded") and was_killed(planner)


def test_a_planner_that_dies_is_reported(thinking):
    player, planner = thinking
    planner.kill()
    wait_while_thinking(player)
    assert player.sees("There is no hint: its process ended")
