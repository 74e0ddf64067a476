"""Sound. With no audio device, or one that fails, there is silence and no error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import pyglet

from recess.saves.settings import SettingsFile
from recess.views.kit.endless_source import EndlessSource
from recess.views.kit.sound_files import playable
from recess.views.kit.staging import Audio, Maker, Staging


class Speaker:
    def __init__(self, settings: SettingsFile, staging: Callable[[], Staging]) -> None:
        self._settings = settings
        self._staging = staging
        self._sound = lru_cache(maxsize=256)(playable)  # Each reload of a mod brings new ones.
        self._works: bool | None = None
        self._music: Audio | None = None
        self._player: pyglet.media.Player | None = None

    def play(self, name: str) -> None:
        self.play_together([(name, None)])

    def play_together(self, effects: Iterable[tuple[str, Maker | None]]) -> None:
        """A sound that several make at once is played once."""
        for audio in {self._staging().effect(name, maker) for name, maker in effects}:
            with self._ignoring_errors():
                if audio and self._settings.now.effects_volume and self._has_device():
                    self._sound(audio).play(self._settings.now.effects_volume / 100)

    def keep_playing(self) -> None:
        """Call it every frame; it follows the music and the volume."""
        volume = self._settings.now.music_volume / 100
        music = self._staging().music() if volume else None
        with self._ignoring_errors():
            if music != self._music and self._has_device():
                self.stop()
                if music:
                    self._start_loop(music, volume)
            self._music = music  # Even if it is equal: the same object is compared at once, and a copy by its samples.
            if self._player and self._player.volume != volume:
                self._player.volume = volume

    def stop(self) -> None:
        with self._ignoring_errors():
            if self._player:
                self._player.pause()
                self._player.delete()
        self._player = None

    def _start_loop(self, music: Audio, volume: float) -> None:
        self._player = pyglet.media.Player()
        self._player.volume = volume
        self._player.queue(EndlessSource(playable(music).source))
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
