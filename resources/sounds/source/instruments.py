"""Voices shared by the effects and the tunes. Each takes a frequency and how long the note is held."""

from collections.abc import Callable

from synth import Sound, decay, fade, glide, mix, noise, ring, tone, wobble

Instrument = Callable[[float, float], Sound]


def music_box(hz: float, seconds: float) -> Sound:
    return ring(hz, seconds + 1.3, ((1, 1, 1), (2, 0.2, 0.6), (3, 0.06, 0.3), (6.27, 0.06, 0.06)))


def marimba(hz: float, seconds: float) -> Sound:
    # A marimba's bars are carved so that the first overtone is two octaves up.
    return ring(hz, seconds + 0.3, ((1, 1, 1), (4, 0.24, 0.25), (9.2, 0.04, 0.08)))


def ukulele(hz: float, seconds: float) -> Sound:
    modes = ((1, 1, 1), (2, 0.55, 0.7), (3, 0.3, 0.5), (4, 0.12, 0.35), (5, 0.07, 0.25), (6, 0.04, 0.2))
    return ring(hz, seconds + 0.3, modes)


def bell(hz: float, seconds: float) -> Sound:
    # The second mode beats slowly against the first; the out-of-tune ones die before they can sour a chord.
    modes = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.3, 0.6), (2.76, 0.12, 0.15), (4, 0.06, 0.25), (5.4, 0.04, 0.07))
    return ring(hz, seconds + 2.0, modes, attack=0.005)


def chime(hz: float, seconds: float) -> Sound:
    return ring(hz, seconds, ((1, 1, 1), (2, 0.18, 0.6), (3, 0.05, 0.3)))


def block(hz: float, seconds: float) -> Sound:
    return ring(hz, seconds, ((1, 1, 1), (2.4, 0.3, 0.5), (3.9, 0.08, 0.3)), attack=0.002)


def bass(hz: float, seconds: float) -> Sound:
    # The overtones carry the line on laptop speakers, which cannot play the note itself.
    return decay(tone(glide(seconds + 0.08, hz), (1, 0.45, 0.16, 0.05)), attack=0.012, speed=2.2)


def whistle(hz: float, seconds: float) -> Sound:
    # Lips slide up into a note.
    pitch = glide(0.04, hz * 0.965, hz) + wobble(glide(seconds - 0.04, hz), 5.5, 0.005)
    return fade(tone(pitch, (1, 0.05, 0.015)), 0.03, seconds * 0.45)


def pad(hz: float, seconds: float) -> Sound:
    # Held past its end, so that each chord melts into the next.
    main, shadow = (tone(glide(seconds + 0.7, hz * detune), (1, 0.3, 0.12)) for detune in (1, 1.004))
    return fade(mix((0, 1, main), (0, 0.35, shadow)), 0.6, 0.9)


def horn(hz: float, seconds: float) -> Sound:
    return fade(tone(wobble(glide(seconds, hz), 6, 0.008), (1, 0.5, 0.25, 0.1)), 0.025, seconds * 0.6)


def drip(hz: float, seconds: float) -> Sound:
    """A bubble, whose pitch rises as it nears the surface."""
    return decay(tone(glide(seconds, hz * 0.6, hz, hz, hz)), attack=0.006)


def thump(hz: float, seconds: float) -> Sound:
    return decay(tone(glide(seconds, hz * 2, hz, hz * 0.8, hz * 0.7), (1, 0.3, 0.1)), attack=0.003)


def shaker(hz: float, seconds: float) -> Sound:
    return decay(noise(glide(seconds, hz), seed=1), attack=0.012, speed=6)
