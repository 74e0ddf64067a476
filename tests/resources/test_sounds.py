"""The shipped WAV files are fit to play, and the effects and voices are what their source makes."""

import math
import subprocess
import sys
import wave
from array import array
from functools import cache
from itertools import combinations, pairwise, zip_longest
from pathlib import Path

import pytest

from recess.content.definitions.staging import staging_names, voice_names

SOUNDS = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 22050
FULL_SCALE = 32768

EFFECTS = [
    *("click", "refuse", "undo", "win", "lose"),
    *("deploy", "remove", "throw", "strike", "sting", "hit", "fall", "explode", "gulp", "harvest", "heal"),
    *("status", "buzz", "step", "pickup", "toss", "grade", "enter", "stench", "near"),
    *("bell", "whistle", "beep", "mark", "equip", "recruit"),
]
FREQUENT = ["beep", "click", "harvest", "hit", "mark", "step", "throw"]
LOOPS = ["loop-title", "loop-colony", "loop-yard", "loop-mountain", "loop-fair"]
VOICES = [f"voices/{name}" for name in voice_names()]


@cache
def read(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def rms(samples):
    return math.sqrt(sum(x * x for x in samples) / len(samples))


def decibels(level):
    return 20 * math.log10(max(level, 1) / FULL_SCALE)


def loudest_moment(samples):
    window = RATE // 10
    padded = [*samples, *[0] * window]
    return max(rms(padded[i : i + window]) for i in range(0, len(samples), window // 4))


def bends(samples):
    """Second differences: small along a smooth wave, large at a click."""
    return [abs(a - 2 * b + c) for a, b, c in zip(samples, samples[1:], samples[2:], strict=False)]


def contour(samples):
    """For each fortieth of a second, how loud it is beside its loudest, and about how high it is in octaves."""
    window = RATE // 40
    pieces = [samples[i : i + window] for i in range(0, len(samples) - window, window)]
    levels = [rms(piece) for piece in pieces]
    crossings = [sum((a < 0) != (b < 0) for a, b in pairwise(piece)) for piece in pieces]
    return [(level / max(levels), math.log2(1 + count)) for level, count in zip(levels, crossings, strict=True)]


def difference(one, other):
    """Of two contours: 0 if they are the same, and 1 for an octave apart or for sound against silence."""
    apart = 0
    whole = 0
    for (level, height), (other_level, other_height) in zip_longest(one, other, fillvalue=(0, 0)):
        apart += abs(level - other_level) + min(level, other_level) * min(1, abs(height - other_height))
        whole += max(level, other_level)
    return apart / whole


@pytest.fixture(scope="module")
def remade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    # A process of its own keeps the source's top-level module names away from other tests.
    script = (
        "import make, pathlib, sys; to = pathlib.Path(sys.argv[1]);"
        " make.write_effects(to); make.write_voices(to / 'voices')"
    )
    subprocess.run([sys.executable, "-B", "-c", script, folder], cwd=SOUNDS / "source", check=True)
    return folder


def test_a_mod_can_replace_every_effect():
    assert sorted(staging_names()["sound"]) == sorted({*EFFECTS, *voice_names()})


def test_every_sound_is_shipped_and_they_stay_small():
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == {*EFFECTS, *LOOPS}
    assert sum(file.stat().st_size for file in files) < 4_750_000
    assert sum((SOUNDS / f"{name}.wav").stat().st_size for name in VOICES) < 2_500_000


@pytest.mark.parametrize("name", EFFECTS + VOICES + LOOPS)
def test_format_is_16_bit_mono(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@pytest.mark.parametrize("name", EFFECTS + VOICES + LOOPS)
def test_sound_is_audible_centred_and_unclipped(name):
    samples = read(name)
    assert decibels(max(map(abs, samples))) < -1
    assert decibels(rms(samples)) > -40
    assert abs(sum(samples) / len(samples)) < 2


@pytest.mark.parametrize("name", EFFECTS + VOICES)
def test_effect_is_short_with_clean_ends(name):
    samples = read(name)
    assert 0.05 <= len(samples) / RATE <= (1.7 if name in ("win", "lose", "bell") else 0.8)
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:4] + samples[-20:])) < 16


def test_frequent_effects_are_the_quietest_but_louder_than_the_music():
    frequent = [loudest_moment(read(name)) for name in FREQUENT]
    others = [loudest_moment(read(name)) for name in EFFECTS if name not in FREQUENT]
    assert max(frequent) < min(others)
    assert 2 * max(rms(read(name)) for name in LOOPS) < min(frequent)


@pytest.mark.parametrize("name", VOICES)
def test_voice_is_brief_and_as_loud_as_the_quieter_effects(name):
    samples = read(name)
    assert 0.1 <= len(samples) / RATE <= 0.6
    assert -25 < decibels(loudest_moment(samples)) < -16


def test_no_voice_is_nearly_the_same_as_another_or_as_an_effect():
    contours = {name: contour(read(name)) for name in VOICES + EFFECTS}
    pairs = [pair for pair in combinations(contours, 2) if pair[0] in VOICES]
    assert [(one, other) for one, other in pairs if difference(contours[one], contours[other]) < 0.25] == []


@pytest.mark.parametrize("kind", ["ant", "bee", "trash"])
def test_everybody_has_a_voice_of_their_own(content, kind):
    for id, thing in content.things(kind).items():
        # One without a file of its own, such as a later form of a boss, may borrow a voice.
        assert thing.sound in ([id] if id in voice_names() else voice_names()), id


@pytest.mark.parametrize("name", LOOPS)
def test_loop_is_seamless(name):
    samples = read(name)
    assert 16 <= len(samples) / RATE <= 22
    # Rounding alone can bend a wave by two steps.
    assert max(bends(samples[-2:] + samples[:2])) <= 2 * max(bends(samples[-100:])) + 2
    # A loop that merely faded out and in would be smooth too, but with a gap.
    assert rms(samples[-200:]) > rms(samples[::10]) / 20


def test_the_source_makes_exactly_the_shipped_effects(remade):
    assert {file.stem for file in remade.glob("*.wav")} == set(EFFECTS)
    assert {file.stem for file in remade.glob("voices/*.wav")} == set(voice_names())


@pytest.mark.parametrize("name", EFFECTS + VOICES)
def test_effect_matches_its_source(name, remade):
    shipped, fresh = read(name), read(name, remade)
    hint = "run resources/sounds/source/make.py"
    assert len(shipped) == len(fresh), hint
    # Maths libraries differ in their last digits from one platform to the next.
    assert max(abs(a - b) for a, b in zip(shipped, fresh, strict=True)) <= 3, hint
