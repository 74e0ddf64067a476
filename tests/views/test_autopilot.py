"""The B key has the planner play from another process, which lives only as long as it is wanted."""

import multiprocessing

import pytest

from tests.views.test_hints import was_killed


@pytest.fixture
def watching(launch):
    player = launch("colony.endless")
    others = set(multiprocessing.active_children())
    player.press("B")
    (planner,) = set(multiprocessing.active_children()) - others
    return player, planner


def test_the_planner_wins_a_puzzle_that_greedy_loses_and_goes_on_after_a_move_by_the_player(launch):
    player = launch("colony.field-hospital")
    player.window.adjust(speed=4)
    player.press("B")
    assert player.play.game.history == []  # The key itself has not waited for it.
    player.press("SPACE")
    player.wait_for("ResultDialog")
    assert player.play.game.outcome == "won" and player.play.session.help == {"bot"}


@pytest.mark.parametrize("key", ["B", "R", "A"], ids=["again", "a restart", "auto-play"])
def test_a_planner_that_is_no_longer_wanted_is_ended(watching, key):
    player, planner = watching
    player.press(key)
    assert was_killed(planner) and player.play.bot is None


def test_a_planner_that_dies_is_reported(watching):
    player, planner = watching
    planner.kill()
    player.wait(1)
    assert player.sees("The bot has stopped: its process ended") and player.play.bot is None
