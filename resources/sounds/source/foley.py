"""The noises that voices are made of. Most take a length in seconds, then the frequencies that they glide through."""

import random

from synth import RATE, Sound, decay, fade, gain, glide, mix, noise, ring, rms, swell, tone, wobble

# The two resonances of the mouth, in Hz, that tell one vowel from another.
_VOWELS = {"a": (800, 1200), "e": (550, 1850), "i": (300, 2300), "o": (480, 820), "u": (320, 700), "m": (240, 300)}


def slide(seconds: float, *hz: float) -> Sound:
    """A swanee whistle."""
    return swell(tone(glide(seconds, *hz), (1, 0.12)))


def zap(seconds: float, *hz: float) -> Sound:
    return decay(tone(glide(seconds, *hz), (1, 0.3, 0.15)), speed=3)


def boing(seconds: float, *hz: float) -> Sound:
    return decay(tone(wobble(glide(seconds, *hz), 22, 0.12), (1, 0.4, 0.2)), speed=2.5)


def reed(seconds: float, *hz: float) -> Sound:
    """Hollow, because it has only the odd harmonics."""
    return fade(tone(glide(seconds, *hz), (0.7, 0, 0.3, 0, 0.12)), 0.008, seconds / 3)


def drone(seconds: float, *hz: float, beat: float = 27) -> Sound:
    """Wings, or an engine if the beat is slow."""
    flight = wobble(glide(seconds, *hz), beat / 3, 0.02)
    return swell(wobble(tone(flight, (0.6, 0.5, 0.36, 0.25, 0.17, 0.1, 0.06)), beat, 0.35), crest=0.3)


def say(vowels: str, seconds: float, *hz: float) -> Sound:
    """One syllable, which moves from the first vowel to the last."""
    pitch = glide(seconds, *hz)
    first = _sung(vowels[0], pitch)
    last = _sung(vowels[-1], pitch)
    blend = [a + (b - a) * i / len(pitch) for i, (a, b) in enumerate(zip(first, last, strict=True))]
    return fade(blend, 0.015, seconds / 2)


def whoosh(seconds: float, *hz: float) -> Sound:
    return gain(swell(noise(glide(seconds, *hz), seed=20, q=3.5)), 0.7)


def puff(seconds: float, *hz: float) -> Sound:
    return decay(noise(glide(seconds, *hz), seed=21))


def crackle(seconds: float, hz: float, count: int) -> Sound:
    """Grains at uneven times."""
    luck = random.Random(count)
    starts = [(i + luck.random() * 0.7) * seconds / count for i in range(count)]
    return mix(*((start, 0.5 + luck.random() / 2, puff(0.022, hz * (0.7 + luck.random() * 0.6))) for start in starts))


def clang(hz: float, seconds: float) -> Sound:
    """Sheet metal, whose overtones are in no key. An instrument, so the frequency comes first."""
    return ring(hz, seconds, ((1, 0.7, 1), (1.59, 0.5, 0.8), (2.14, 0.4, 0.7), (2.92, 0.3, 0.5), (4.15, 0.15, 0.3)))


def flutter(sound: Sound, hz: float) -> Sound:
    return gain(wobble(sound, hz, 0.85), 0.7)


def repeat(sound: Sound, times: int, gap: float, growth: float = 0.8) -> Sound:
    """Each is `growth` times as loud as the one before."""
    return mix(*((i * gap, growth**i, sound) for i in range(times)))


def chain(*sounds: Sound) -> Sound:
    """One after another, each starting as the last dies away."""
    layers = []
    start = 0.0
    for sound in sounds:
        layers.append((start, 1.0, sound))
        start += 0.85 * len(sound) / RATE
    return mix(*layers)


def over(front: Sound, behind: Sound) -> Sound:
    return mix((0, 1, front), (0, 0.45, behind))


def _sung(vowel: str, pitch: list[float]) -> Sound:
    hz = sum(pitch) / len(pitch)
    low, high = _VOWELS[vowel]
    harmonics = [_resonance(n * hz, low) + 0.5 * _resonance(n * hz, high) for n in range(1, int(2800 / hz) + 1)]
    sound = tone(pitch, harmonics)
    return gain(sound, 0.45 / rms(sound))


def _resonance(hz: float, centre: float) -> float:
    return 1 / (1 + ((hz - centre) / 130) ** 2)
