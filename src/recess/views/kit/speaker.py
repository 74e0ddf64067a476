"""Sound. With no audio device, or one that fails, there is silence and no error."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import arcade
import pyglet

from recess.paths import RESOURCES
from recess.saves.settings import SettingsFile


class Speaker:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._sound = cache(lambda name: arcade.Sound(RESOURCES / "sounds" / f"{name}.wav"))
        self._works: bool | None = None
        self._tune = ""
        self._player: pyglet.media.Player | None = None

    def play(self, name: str) -> None:
        with self._forgiving():
            if self._settings.now.effects_volume and self._has_device():
                self._sound(name).play(self._settings.now.effects_volume / 100)

    def keep_playing(self, music: str) -> None:
        """Call it every frame; it follows the tune and the volume."""
        volume = self._settings.now.music_volume / 100
        music = music if volume else ""
        with self._forgiving():
            if music != self._tune and self._has_device():
                self.stop()
                self._tune = music
                self._player = self._sound(f"loop-{music}").play(volume, loop=True) if music else None
            if self._player and self._player.volume != volume:
                self._player.volume = volume

    def stop(self) -> None:
        player, self._player = self._player, None
        with self._forgiving():
            if player:
                self._sound(f"loop-{self._tune}").stop(player)

    def _has_device(self) -> bool:
        if self._works is None:
            driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
            self._works = driver is not None and "Silent" not in type(driver).__name__
        return self._works

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # Each platform's audio driver has errors of its own.
            self._works, self._player = False, None
