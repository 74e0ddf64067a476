"""A small notation for tunes.

Bars are divided by `|` and steps by spaces. A step is a note (`F#4`), a chord (`C4+E4+G4`),
a rest (`.`) or `-`, which holds the step before it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from instruments import Instrument
from synth import Sound, mix, reverb


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    notes: str
    strum: float = 0.0  # Seconds between the notes of a chord.


@dataclass(frozen=True)
class Tune:
    name: str
    tempo: float  # Beats a minute; a beat is two steps.
    steps_per_bar: int
    parts: tuple[Part, ...]
    room: float  # Seconds of reverb.
    wet: float
    swing: float = 0.0  # How late the off-beats come, as a share of a step.

    @property
    def seconds(self) -> float:
        return self.time(max(len(self.steps(part)) for part in self.parts))

    def time(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 30 / self.tempo

    def steps(self, part: Part) -> list[str]:
        bars = [bar.split() for bar in part.notes.split("|")]
        for number, bar in enumerate(bars, 1):
            if len(bar) != self.steps_per_bar:
                raise ValueError(f"{self.name}: bar {number} has {len(bar)} steps, not {self.steps_per_bar}")
        return [step for bar in bars for step in bar]


def pitch(note: str) -> float:
    """The frequency of a note such as `A4`, `F#5` or `Bb3`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + {"": 0, "#": 1, "b": -1}[note[1:-1]]
    return 440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12)


def run(instrument: Instrument, notes: str, gap: float, seconds: float) -> Sound:
    """Notes of equal length, `gap` seconds apart."""
    return mix(*((i * gap, 1.0, instrument(pitch(note), seconds)) for i, note in enumerate(notes.split())))


def perform(tune: Tune) -> Sound:
    """Play a tune once. The last notes and their echoes ring on past `tune.seconds`."""
    return reverb(mix(*(layer for part in tune.parts for layer in _layers(tune, part))), tune.room, tune.wet)


def _layers(tune: Tune, part: Part) -> Iterator[tuple[float, float, Sound]]:
    steps, play = tune.steps(part), cache(part.instrument)
    for first, step in enumerate(steps):
        if step in (".", "-"):
            continue
        end = next((i for i in range(first + 1, len(steps)) if steps[i] != "-"), len(steps))
        start, held = tune.time(first), round(tune.time(end) - tune.time(first), 3)
        # Leaning on the beat keeps the playing from sounding mechanical.
        accent = 1.0 if first % tune.steps_per_bar == 0 else 0.75 if first % 2 else 0.88
        for string, note in enumerate(step.split("+")):
            yield start + string * part.strum, part.level * accent, play(pitch(note), held)
