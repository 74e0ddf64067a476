"""The last steps before a sound ships: clean ends or a closed loop, the right loudness, a WAV file."""

import struct
import wave
from itertools import accumulate
from pathlib import Path

from synth import RATE, Sound, fade, frames, gain, highpass, rms, swell

FULL_SCALE = 32767
MAX_PEAK = 10 ** (-1 / 20)


def finish_effect(sound: Sound, decibels: float) -> Sound:
    faded = fade(sound, 0.002, 0.01)
    # A short thump is lopsided. Taking the offset out under an arch leaves both ends at zero.
    arch = swell([1.0] * len(faded), crest=0.5)
    offset = sum(faded) / sum(arch)
    centred = [x - offset * height for x, height in zip(faded, arch, strict=True)]
    return gain(centred, 10 ** (decibels / 20) / _loudness(centred))


def finish_loop(sound: Sound, seconds: float, decibels: float) -> Sound:
    """Wrap whatever rings on past the end round to the start, as if the tune had always been playing."""
    loop = [0.0] * frames(seconds)
    for i, x in enumerate(sound):
        loop[i % len(loop)] += x
    offset = sum(loop) / len(loop)
    return gain([x - offset for x in loop], 10 ** (decibels / 20) / rms(loop))


def write_wav(path: Path, sound: Sound) -> None:
    if max(map(abs, sound)) >= MAX_PEAK:
        raise ValueError(f"{path.name} peaks above -1 dBFS: lower its loudness")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(sound)}h", *(round(x * FULL_SCALE) for x in sound)))


def _loudness(sound: Sound) -> float:
    """RMS of the loudest tenth of a second, discounting the bass that ears and small speakers miss."""
    window = frames(0.1)
    energy = list(accumulate((x * x for x in highpass(sound + [0.0] * window, 150)), initial=0.0))
    return float((max(end - start for start, end in zip(energy, energy[window:], strict=False)) / window) ** 0.5)
