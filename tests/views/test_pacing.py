"""Frames are counted over the window's own time, so that a slow machine gives the same counts."""

import pytest

FRAME = 1 / 60


@pytest.fixture
def frames_drawn(window, monkeypatch):
    """How many of the next 60."""
    drawn = []
    monkeypatch.setattr("arcade.Window.draw", lambda window, dt: drawn.append(dt))

    def frames_drawn(player):
        drawn.clear()
        for _ in range(60):
            player.send("on_update", FRAME)
            window.draw(FRAME)
        return len(drawn)

    yield frames_drawn
    window.on_show()
    window.on_activate()


@pytest.fixture
def player(launch):
    player = launch("colony.sandbox")
    player.send("on_activate")
    return player


def test_left_alone_it_slows_down_and_wakes_at_once(player, frames_drawn):
    assert frames_drawn(player) == 60
    player.wait(5)
    assert 0 < frames_drawn(player) <= 10
    player.point(10, 10)
    assert frames_drawn(player) == 60


def test_a_game_that_plays_itself_keeps_it_awake_only_while_it_has_the_focus(player, frames_drawn):
    player.press("A")
    player.wait(7)
    assert frames_drawn(player) == 60
    player.send("on_deactivate")
    player.wait(3)
    assert 0 < frames_drawn(player) <= 10 and player.play.game.turn == 3


def test_minimised_it_draws_nothing(player, frames_drawn):
    player.send("on_hide")
    assert frames_drawn(player) == 0
    player.send("on_show")
    assert frames_drawn(player) == 60


def test_a_slow_machine_waits_longer(window):
    from recess.views.desktop.frame_pacer import FramePacer

    pacer = FramePacer()
    pacer.focus_changed(False)
    pacer.drew(0.1)
    pacer.tick(0.5)
    assert not pacer.frame_is_due()
    pacer.tick(0.11)
    assert pacer.frame_is_due()
