import struct

import pytest

import recess
from recess.content.reading.files import Unreadable
from recess.content.reading.sounds import LARGEST_SOUND, Sound, read_sound
from tests.content.wavs import FLOAT, PCM, chunk, wav

LEVELS = (0, 0.5, -0.5, -1, 0.25, 0.75)
SAMPLES = struct.pack("<6h", 0, 16384, -16384, -32768, 8192, 24576)


@pytest.mark.parametrize("extensible", [False, True])
@pytest.mark.parametrize(("channels", "rate"), [(1, 8000), (2, 96000)])
@pytest.mark.parametrize(("encoding", "bits"), [(PCM, 8), (PCM, 16), (PCM, 24), (PCM, 32), (FLOAT, 32), (FLOAT, 64)])
def test_every_usual_format_gives_the_same_samples(encoding, bits, channels, rate, extensible):
    assert read_sound(wav(LEVELS, encoding, bits, channels, rate, extensible)) == Sound(channels, rate, SAMPLES)


@pytest.mark.parametrize(
    "data",
    [
        wav(LEVELS, before=chunk(b"JUNK", b"odd") + chunk(b"bext", bytes(602))),
        wav(LEVELS) + chunk(b"LIST", b"INFOISFT"),
        wav(LEVELS) + b"TAG and other things that a tagger leaves",
        wav(LEVELS, size=0xFFFFFFFF),
        wav(LEVELS, size=0),
        wav((*LEVELS, 0))[:-1],
    ],
    ids=["notes first", "notes last", "tagged", "piped", "never closed", "cut short"],
)
def test_what_programs_leave_around_the_samples_is_passed_over(data):
    assert read_sound(data).samples == SAMPLES


def test_floats_that_are_too_loud_are_clipped():
    assert read_sound(wav((1, 3.5, -3.5), FLOAT, 32)).samples == struct.pack("<3h", 32767, 32767, -32768)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ID3 an MP3 under another name", "not a WAV file"),
        (wav(encoding=2), "compressed"),
        (wav((0,) * 6, channels=6), "6 channels"),
        (wav(rate=0), "0 Hz"),
        (wav(()), "no sound"),
        (wav()[:30], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_played_is_an_error_at_its_line(write, errors, data, cause):
    write(data, "a.wav")
    (line,) = errors(write("[ant.wall]\n\nsound = 'a.wav'"))
    assert line.startswith('mod.toml:3: ant.wall: the sound "a.wav": ') and cause in line


def test_no_damage_to_a_header_is_a_crash():
    whole = wav(LEVELS, FLOAT, 32, extensible=True)
    damaged = [whole[:at] for at in range(len(whole))]
    damaged += [whole[:at] + byte + whole[at + 1 :] for at in range(len(whole)) for byte in (b"\0", b"\1", b"\xff")]
    for data in damaged:
        try:
            assert read_sound(data).seconds > 0
        except Unreadable as error:
            assert "export" in str(error) or "no sound" in str(error)


def test_music_may_be_longer_than_an_effect_and_neither_larger_than_the_limit(write, errors):
    write(wav((0,) * 44000, bits=8, rate=4000), "a.wav")
    (sound,) = recess.load(write("[theme.all]\nmusic = 'a.wav'")).attachments.sounds.values()
    assert sound.seconds == 11
    assert "limit of 10 seconds" in errors(write("[theme.all]\nmusic = 'a.wav'\nsounds.win = 'a.wav'"))[0]
    write(wav() + bytes(LARGEST_SOUND), "a.wav")
    assert "limit of 50 MB" in errors(write("[theme.all]\nmusic = 'a.wav'"))[0]
