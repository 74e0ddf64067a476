"""Write every sound effect, voice and music loop as a WAV file."""

import argparse
from pathlib import Path

from effects import EFFECTS
from master import finish_effect, finish_loop, write_wav
from score import perform
from tunes import TUNES
from voices import VOICES

# RMS in dBFS: low enough for the quietest effect to be heard over the music.
MUSIC_LEVEL = -33


def write_effects(folder: Path) -> None:
    for decibels, effects in EFFECTS:
        for effect in effects:
            write_wav(folder / f"{effect.__name__}.wav", finish_effect(effect(), decibels))


def write_voices(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for decibels, group in VOICES:
        for name, voice in group().items():
            write_wav(folder / f"{name}.wav", finish_effect(voice, decibels))


def write_loops(folder: Path) -> None:
    for compose in TUNES:
        tune = compose()
        write_wav(folder / f"{tune.name}.wav", finish_loop(perform(tune), tune.seconds, MUSIC_LEVEL))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = Path(__file__).resolve().parent.parent
    parser.add_argument("folder", nargs="?", type=Path, default=shipped, help="default: resources/sounds")
    folder = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot use {folder} as a folder: {error.strerror}")
    write_effects(folder)
    write_voices(folder / "voices")
    write_loops(folder)


if __name__ == "__main__":
    main()
