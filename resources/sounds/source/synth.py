"""Oscillators, noise, envelopes and mixing. No function changes the sound it is given."""

import math
import random
from collections.abc import Sequence

RATE = 22050
# Partials fade out on their way up to here, so nothing aliases and high notes stay round.
CEILING_HZ = 6500.0

Sound = list[float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def glide(seconds: float, *stops: float) -> list[float]:
    """A frequency for every frame, passing through evenly spaced stops at a steady rate in octaves."""
    count = frames(seconds)
    if len(stops) == 1:
        return [stops[0]] * count
    places = (divmod(i * (len(stops) - 1) / count, 1) for i in range(count))
    return [stops[int(leg)] * (stops[int(leg) + 1] / stops[int(leg)]) ** part for leg, part in places]


def wobble(values: Sequence[float], hz: float, depth: float) -> list[float]:
    """Vibrato when given frequencies, tremolo when given a sound."""
    return [value * (1 + depth * math.sin(math.tau * hz * i / RATE)) for i, value in enumerate(values)]


def tone(pitch: Sequence[float], harmonics: Sequence[float] = (1.0,)) -> Sound:
    """Sines at whole multiples of a changing pitch."""
    top = max(pitch)
    partials = [(n, level * _rolloff(n * top)) for n, level in enumerate(harmonics, 1)]
    sound, phase = [], 0.0
    for hz in pitch:
        sound.append(sum(level * math.sin(n * phase) for n, level in partials))
        phase += math.tau * hz / RATE
    return sound


def ring(hz: float, seconds: float, modes: Sequence[tuple[float, float, float]], attack: float = 0.003) -> Sound:
    """Something struck or plucked. Each mode is a frequency ratio, a level and a share of `seconds` to die away in."""
    sound = [0.0] * frames(seconds)
    for ratio, level, life in modes:
        step, height, count = math.tau * hz * ratio / RATE, level * _rolloff(hz * ratio), frames(seconds * life)
        # Twice the mode's life brings it below one 16-bit step.
        for i in range(min(len(sound), 2 * count)):
            sound[i] += height * math.exp(-5.5 * i / count) * math.sin(step * i)
    return fade(sound, attack, seconds / 4)


def noise(centre: Sequence[float], seed: int, q: float = 1.5) -> Sound:
    """A band of noise round a changing frequency, about as loud as a plain tone."""
    generator = random.Random(seed)
    sound = [generator.random() * 2 - 1 for _ in centre]
    # One pass leaves too much hiss above the band.
    for _ in range(2):
        low = band = 0.0
        for i, hz in enumerate(centre):
            tuning = 2 * math.sin(math.pi * hz / RATE)
            low += tuning * band
            band += tuning * (sound[i] - low - band / q)
            sound[i] = band
    return gain(lowpass(sound, 3000), 0.6 / rms(sound))


def fade(sound: Sound, attack: float, release: float) -> Sound:
    """Ease in from silence and out to silence."""
    shaped = list(sound)
    for count, first, direction in ((frames(attack), 0, 1), (frames(release), -1, -1)):
        for i in range(min(count, len(shaped))):
            shaped[first + direction * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return shaped


def decay(sound: Sound, attack: float = 0.004, speed: float = 4.0) -> Sound:
    """Start at once and die away."""
    count = len(sound)
    return fade([x * math.exp(-speed * i / count) for i, x in enumerate(sound)], attack, count / RATE / 4)


def swell(sound: Sound, crest: float = 0.4) -> Sound:
    """Rise until `crest`, a share of the length, then sink."""
    seconds = len(sound) / RATE
    return fade(sound, seconds * crest, seconds * (1 - crest))


def lowpass(sound: Sound, hz: float) -> Sound:
    pull = 1 - math.exp(-math.tau * hz / RATE)
    smooth, value = [], 0.0
    for x in sound:
        value += pull * (x - value)
        smooth.append(value)
    return smooth


def highpass(sound: Sound, hz: float) -> Sound:
    return [x - low for x, low in zip(sound, lowpass(sound, hz), strict=True)]


def gain(sound: Sound, level: float) -> Sound:
    return [x * level for x in sound]


def mix(*layers: tuple[float, float, Sound]) -> Sound:
    """Add up layers, each a start in seconds, a level and a sound."""
    total = [0.0] * max(frames(start) + len(sound) for start, _, sound in layers)
    for start, level, sound in layers:
        for i, x in enumerate(sound, frames(start)):
            total[i] += level * x
    return total


def reverb(sound: Sound, seconds: float, wet: float) -> Sound:
    """Put a sound in a room whose echoes take `seconds` to fall by 60 dB."""
    dry = sound + [0.0] * frames(seconds)
    dull = lowpass(dry, 2200)
    layers = [(0.0, 1.0, dry)]
    # Of many sets of primes, these delays treat the tunes' notes most evenly; most sets make a few notes boom.
    for delay in (691, 971, 1279, 1319, 1619, 1993):
        feedback = 0.001 ** (delay / RATE / seconds)
        echo = [0.0] * len(dry)
        for i in range(delay, len(dry)):
            echo[i] = feedback * (dull[i - delay] + echo[i - delay])
        layers.append((0.0, wet / 3, echo))
    return fade(mix(*layers), 0, seconds / 4)


def rms(sound: Sound) -> float:
    return math.sqrt(sum(x * x for x in sound) / len(sound))


def _rolloff(hz: float) -> float:
    return max(0.0, 1 - (hz / CEILING_HZ) ** 2)
