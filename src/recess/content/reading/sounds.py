"""A mod's own sounds. Python's `wave` reads no floats, and before 3.12 nothing that an editor saves with 24 bits."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from recess.content.reading.files import MEGABYTE, Unreadable

LARGEST_SOUND = 50 * MEGABYTE
SLOWEST_RATE = 4_000
FASTEST_RATE = 192_000

_MOST_CHUNKS = 1_000
_PCM = 1
_FLOAT = 3
_EXTENSIBLE = 0xFFFE
_WIDTHS = {_PCM: (1, 2, 3, 4), _FLOAT: (4, 8)}
"""The bytes that a sample can have."""
_OTHER_SIGN = bytes(byte ^ 0x80 for byte in range(256))


class Sound(NamedTuple):
    channels: int
    rate: int
    samples: bytes
    """Signed, of 16 bits, with the low byte first."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / (2 * self.channels * self.rate)


def read_sound(data: bytes) -> Sound:
    """Decoding it now means that it cannot fail later, in play."""
    if data[:4] != b"RIFF" or data[8:12] != b"WAVE":
        raise Unreadable("it is not a WAV file; export it as one, since a new name does not convert it")
    chunks = dict(_chunks(data))
    header = chunks.get(b"fmt ", b"")
    if len(header) < 16 or b"data" not in chunks:
        raise Unreadable("the WAV file is damaged; export it again")
    encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(header[24:26], "little")
    width = (bits + 7) // 8
    if width not in _WIDTHS.get(encoding, ()):
        raise Unreadable("the WAV file is compressed; export it as PCM of 8, 16, 24 or 32 bits, or as float")
    if channels not in (1, 2):
        raise Unreadable(f"it has {channels} channels; export it as mono or stereo")
    if not SLOWEST_RATE <= rate <= FASTEST_RATE:
        raise Unreadable(f"its rate is {rate:,} Hz; export it at {SLOWEST_RATE:,} to {FASTEST_RATE:,}")
    frames = len(chunks[b"data"]) // (width * channels)
    if not frames:
        raise Unreadable("there is no sound in the WAV file")
    samples = chunks[b"data"][: frames * width * channels]
    convert = _from_floats if encoding == _FLOAT else _from_integers
    return Sound(channels, rate, convert(samples, width))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """A recorder that writes to a pipe cannot go back to fill in sizes, so the file's own end counts."""
    at = 12
    for _ in range(_MOST_CHUNKS):
        if at + 8 > len(data):
            return
        name, size = struct.unpack_from("<4sI", data, at)
        at += 8
        if name == b"data" and size == 0:
            size = len(data)
        yield name, data[at : at + size]
        at += size + size % 2


def _from_integers(samples: bytes, width: int) -> bytes:
    """The two highest bytes of each."""
    converted = bytearray(len(samples) // width * 2)
    if width == 1:  # These alone have no sign.
        converted[1::2] = samples.translate(_OTHER_SIGN)
    else:
        converted[0::2] = samples[width - 2 :: width]
        converted[1::2] = samples[width - 1 :: width]
    return bytes(converted)


def _from_floats(samples: bytes, width: int) -> bytes:
    """As one row of pixels: Pillow scales and clips millions of numbers in the time that Python takes for thousands."""
    from PIL import Image  # Slow to import, and most mods have no use for it.

    row = Image.frombytes("F", (len(samples) // width, 1), samples, "raw", f"F;{8 * width}F")
    unsigned = row.point(lambda sample: sample * 32768 + 32768.5).convert("I").convert("I;16")
    converted = bytearray(unsigned.tobytes())
    converted[1::2] = converted[1::2].translate(_OTHER_SIGN)
    return bytes(converted)
