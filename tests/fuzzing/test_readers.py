"""A few inputs for each reader, and those that longer runs of `tools.fuzz` have failed on."""

import io
import json
import zipfile

import pytest
import tomli

import recess
from recess.modding.show import show
from recess.saves.documents import Damaged
from recess.saves.save_file import open_save
from tests.content.test_files import zipped
from tests.fuzzing.readers import READERS, ROOT, feed


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_gives_a_result_or_a_clear_message(reader, tmp_path):
    for seed in range(8):
        feed(reader, seed, tmp_path)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_with_damaged_contents_is_refused_whatever_its_compression(write, errors, method):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        archive.writestr("a.toml", "".join(f"[ant.a{number}]\ncost = 1\n" for number in range(50)))
    data = buffer.getvalue()
    assert "cannot be read" in errors(write(data[:50] + b"\xff" * 8 + data[58:], "m.zip"))[0]


def test_an_unsealed_save_with_both_its_moves_and_a_layer_damaged_is_refused(write):
    save = json.loads((ROOT / "tests" / "saves" / "fixtures" / "colony-v1.json").read_text())
    save["moves"][0] = "north"
    save["snapshot"]["entities"][0]["layer"] = 7
    with pytest.raises(Damaged):
        open_save(write(json.dumps(save), "save.json"), resume=True)


def test_a_line_break_in_a_file_s_name_does_not_spoil_what_show_prints(write):
    content = recess.load(write(zipped({"a\nb.toml": "[ant.x]\ncost = 1"}), "m.zip"))
    assert tomli.loads("\n".join(show(content, "ant.x")))["ant"]["x"]["cost"] == 1
