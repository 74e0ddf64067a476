"""Scaled screens, touchpads, a window that nobody looks at, and what Windows and macOS do differently."""

import ctypes
import importlib
import json
import threading
import wave
from functools import partial

import pytest

from recess.paths import RESOURCES


@pytest.fixture
def monitor(window):
    from recess.views.desktop.placement import Monitor

    return partial(Monitor, 0, 0)


@pytest.fixture
def on_a_mac(window, monkeypatch):
    monkeypatch.setattr("recess.views.desktop.window.on_a_mac", lambda: True)
    monkeypatch.setattr("recess.views.desktop.window.position_on_a_mac", lambda: None)
    monkeypatch.setattr("recess.views.shell.window.on_a_mac", lambda: True)


@pytest.mark.parametrize(
    ("screen", "remembered", "size"),
    [
        ((1920, 1080, 1), None, (1280, 720)),
        ((3840, 2160, 2), None, (2560, 1440)),
        ((2560, 1440, 2), None, (2169, 1220)),
        ((1366, 768, 1), None, (1170, 658)),
        ((1920, 1080, 2), None, (1529, 860)),
        ((3840, 2160, 2), (1000, 700), (2000, 1400)),
        ((1366, 768, 1), (10**9, 1000), (1350, 658)),
        ((1920, 1080, 1), (1, 1), (960, 540)),
    ],
)
def test_the_window_opens_at_a_size_that_leaves_room_for_the_taskbar(monitor, screen, remembered, size):
    assert monitor(*screen).opening_size(remembered) == size
    assert monitor(*screen).smallest_size() <= size


def test_only_a_size_that_the_player_chose_is_remembered(launch, home):
    player = launch()
    player.press("F11")
    player.wait(1)
    player.press("F11")
    player.wait(1)
    assert player.window.settings.window_size is None
    player.resize(1100, 600)
    player.wait(1)
    assert launch().window.settings.window_size == player.window.size_in_points()


def test_an_error_in_a_handler_that_c_called_is_apologised_for(launch, home, monkeypatch):
    from pyglet.window import key

    from recess.views.crash import handle_crash

    player = launch("colony.full")
    window = player.window
    player.press("SPACE")
    monkeypatch.setattr(window, "error_handler", partial(handle_crash, window))
    monkeypatch.setattr(window, "_enable_event_queue", False)  # As in the running game.
    monkeypatch.setattr(player.play, "act", lambda action: 1 / 0)
    ctypes.CFUNCTYPE(None)(lambda: window.dispatch_event("on_key_press", key.SPACE, 0))()
    (log,) = home.glob("logs/*.log")
    assert player.sees("Your game is saved") and "ZeroDivisionError" in log.read_text("utf-8")


def pages_turned(player, scrolls):
    player.click("Settings")
    for clicks in scrolls:
        player.send("on_mouse_scroll", 0, 0, 0, clicks)
    return player.screen.page


@pytest.mark.parametrize(
    ("scrolls", "pages"),
    [([-1, -1], 2), ([-0.3] * 3, 0), ([-0.3] * 4, 1), ([-0.3] * 40, 1), ([0.3] * 4, -1), ([0, 0], 0)],
)
def test_a_click_of_the_wheel_or_a_swipe_turns_one_page(launch, scrolls, pages):
    assert pages_turned(launch(), scrolls) == pages


def test_a_mac_scrolls_the_other_way(launch, on_a_mac):
    assert pages_turned(launch(), [1]) == 1


def test_on_a_mac_no_save_is_still_waiting_when_a_frame_ends(launch, home, on_a_mac):
    player = launch("colony.full")
    player.window.profile.writer.later(home / "slow disk", partial(threading.Event().wait, 0.3))
    player.press("SPACE")
    player.wait(0.05)
    assert [json.loads(save.read_text("utf-8"))["moves"] for save in home.glob("saves/*.json")] == [["end"]]


def test_windows_opens_a_folder_without_a_shell(window, tmp_path, monkeypatch):
    from recess.views.desktop.file_manager import open_folder

    importlib.import_module("typer")  # It could not be imported while this system passes for Windows.
    opened = []
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr("os.startfile", opened.append, raising=False)
        assert open_folder(tmp_path / "mods")
    assert opened == [tmp_path / "mods"] and opened[0].is_dir()


def test_music_starts_again_on_the_very_next_sample(window):
    import pyglet

    from recess.views.kit.endless_source import EndlessSource

    path = str(RESOURCES / "sounds" / "loop-title.wav")
    with wave.open(path) as file:
        once = file.readframes(file.getnframes())
    source = EndlessSource(pyglet.media.load(path, streaming=False))
    played = b""
    while len(played) < 3 * len(once):
        played += bytes(source.get_audio_data(100_000).data)
    assert played.startswith(3 * once)
