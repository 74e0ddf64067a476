"""A few inputs for each reader, and those that longer runs of `tools.fuzz` have failed on."""

import io
import zipfile

import pytest

from tests.fuzzing.readers import READERS, feed


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_gives_a_result_or_a_clear_message(reader, tmp_path):
    for seed in range(8):
        feed(reader, seed, tmp_path)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_with_damaged_contents_is_refused_whatever_its_compression(write, errors, method):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        archive.writestr("a.toml", "".join(f"[ant.a{number}]\ncost = 1\n" for number in range(50)))
    data = buffer.getvalue()
    assert "cannot be read" in errors(write(data[:50] + b"\xff" * 8 + data[58:], "m.zip"))[0]
