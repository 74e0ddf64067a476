"""The shipped WAV files are fit to play, and the effects are what their source makes."""

import math
import subprocess
import sys
import wave
from array import array
from functools import cache
from pathlib import Path

import pytest

from recess.content.definitions.staging import staging_names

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


@pytest.fixture(scope="module")
def remade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    # A process of its own keeps the source's top-level module names away from other tests.
    script = "import make, pathlib, sys; make.write_effects(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-B", "-c", script, folder], cwd=SOUNDS / "source", check=True)
    return folder


def test_a_mod_can_replace_every_effect():
    assert set(staging_names()["sound"]) == set(EFFECTS)


def test_every_sound_is_shipped_and_they_stay_small():
    files = list(SOUNDS.glob("*.wav"))
    assert {file.stem for file in files} == {*EFFECTS, *LOOPS}
    assert sum(file.stat().st_size for file in files) < 4_750_000


@pytest.mark.parametrize("name", EFFECTS + LOOPS)
def test_format_is_16_bit_mono(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@pytest.mark.parametrize("name", EFFECTS + LOOPS)
def test_sound_is_audible_centred_and_unclipped(name):
    samples = read(name)
    assert decibels(max(map(abs, samples))) < -1
    assert decibels(rms(samples)) > -40
    assert abs(sum(samples) / len(samples)) < 2


@pytest.mark.parametrize("name", EFFECTS)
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


@pytest.mark.parametrize("name", LOOPS)
def test_loop_is_seamless(name):
    samples = read(name)
    assert 16 <= len(samples) / RATE <= 22
    # Rounding alone can bend a wave by two steps.
    assert max(bends(samples[-2:] + samples[:2])) <= 2 * max(bends(samples[-100:])) + 2
    # A loop that merely faded out and in would be smooth too, but with a gap.
    assert rms(samples[-200:]) > rms(samples[::10]) / 20


def test_the_source_makes_exactly_the_shipped_effects(remade):
    assert {file.stem for file in remade.iterdir()} == set(EFFECTS)


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_matches_its_source(name, remade):
    shipped, fresh = read(name), read(name, remade)
    hint = "run resources/sounds/source/make.py"
    assert len(shipped) == len(fresh), hint
    # Maths libraries differ in their last digits from one platform to the next.
    assert max(abs(a - b) for a, b in zip(shipped, fresh, strict=True)) <= 3, hint
