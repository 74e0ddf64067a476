"""WAV files, in the ways that programs write them."""

import struct

PCM = 1
FLOAT = 3
_REST_OF_THE_GUID = bytes.fromhex("000000001000800000aa00389b71")


def chunk(name, body, size=None):
    return name + struct.pack("<I", len(body) if size is None else size) + body + b"\0" * (len(body) % 2)


def packed(level, encoding, bits):
    if encoding == FLOAT:
        return struct.pack("<f" if bits == 32 else "<d", level)
    number = int(level * 2 ** (bits - 1))
    return bytes([number + 128]) if bits == 8 else number.to_bytes(bits // 8, "little", signed=True)


def wav(levels=(0, 0.5), encoding=PCM, bits=16, channels=1, rate=44100, extensible=False, before=b"", size=None):
    frame = channels * bits // 8
    header = struct.pack("<HHIIHH", 0xFFFE if extensible else encoding, channels, rate, rate * frame, frame, bits)
    if extensible:
        header += struct.pack("<HHIH", 22, bits, 3, encoding) + _REST_OF_THE_GUID
    samples = b"".join(packed(level, encoding, bits) for level in levels)
    return chunk(b"RIFF", b"WAVE" + before + chunk(b"fmt ", header) + chunk(b"data", samples, size))
