"""Sound. With no audio device, or one that fails, there is silence and no error."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import arcade
import pyglet

from recess.paths import RESOURCES
from recess.saves.settings import SettingsFile
from recess.views.kit.endless_source import EndlessSource


class Speaker:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._sound = cache(lambda name: arcade.Sound(RESOURCES / "sounds" / f"{name}.wav"))
        self._works: bool | None = None
        self._music = ""
        self._player: pyglet.media.Player | None = None

    def play(self, name: str) -> None:
        with self._ignoring_errors():
            if self._settings.now.effects_volume and self._has_device():
                self._sound(name).play(self._settings.now.effects_volume / 100)

    def keep_playing(self, music: str) -> None:
        """Call it every frame; it follows the music and the volume."""
        volume = self._settings.now.music_volume / 100
        if not volume:
            music = ""
        with self._ignoring_errors():
            if music != self._music and self._has_device():
                self.stop()
                self._music = music
                if music:
                    self._start_loop(music, volume)
            if self._player and self._player.volume != volume:
                self._player.volume = volume

    def stop(self) -> None:
        with self._ignoring_errors():
            if self._player:
                self._player.pause()
                self._player.delete()
        self._player = None

    def _start_loop(self, music: str, volume: float) -> None:
        self._player = pyglet.media.Player()
        self._player.volume = volume
        self._player.queue(EndlessSource(self._sound(f"loop-{music}").source))
        self._player.play()

    def _has_device(self) -> bool:
        if self._works is None:
            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            self._works = driver is not None and "Silent" not in type(driver).__name__
        return self._works

    @contextmanager
    def _ignoring_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # Each platform's audio driver has errors of its own.
            self._works = False
            self._player = None
