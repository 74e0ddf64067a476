import math

RATE = 11025
_TUNE = (0, 7, 12, 16, 12, 7, -3, 4, 9, 12, 9, 4, -7, 0, 5, 9, 5, 0, -5, 2, 7, 11, 7, 2)
"""In semitones."""


def glide(start: float, end: float, seconds: float, volume: float = 0.35) -> list[float]:
    """A tone from one pitch to another, which dies away."""
    count = round(seconds * RATE)
    samples = []
    phase = 0.0
    for index in range(count):
        done = index / count
        phase += math.tau * (start + (end - start) * done) / RATE
        samples.append(volume * min(1, index / 60) * (1 - done) * math.sin(phase))
    return samples


def notes(semitones: tuple[int, ...], seconds: float, volume: float) -> list[float]:
    pitches = [330 * 2 ** (semitone / 12) for semitone in semitones]
    return [sample for pitch in pitches for sample in glide(pitch, pitch, seconds, volume)]


SOUNDS = {
    "pew": glide(1800, 300, 0.18),
    "wobble": notes((0, 3, -2, 1, -4), 0.06, 0.3),
    "power-down": glide(600, 60, 0.45),
    "chime": notes((12, 19, 24), 0.08, 0.3),
    "orbit": notes(_TUNE, 0.3, 0.16),
}
