"""From a name or from samples to what pyglet plays."""

import io
import wave

import arcade
import pyglet

from recess.content.definitions.staging import SOUNDS, VOICES, voice_names
from recess.content.reading.sounds import Sound
from recess.views.kit.staging import Audio


class _ModSound(arcade.Sound):
    """arcade loads only from a path, and this may have come out of a zip."""

    def __init__(self, sound: Sound) -> None:
        wav = io.BytesIO()
        with wave.open(wav, "wb") as file:
            file.setparams((sound.channels, 2, sound.rate, 0, "NONE", ""))
            file.writeframes(sound.samples)
        wav.seek(0)
        self.source = pyglet.media.load("mod.wav", wav, streaming=False)


def playable(audio: Audio) -> arcade.Sound:
    if not isinstance(audio, str):
        return _ModSound(audio)
    folder = VOICES if audio in voice_names() else SOUNDS
    return arcade.Sound(folder / f"{audio}.wav")
