"""Files as people save them."""

import io
import zipfile

import pytest
from PIL import Image

import recess
from recess.content.export import as_table

CLEAN = '[ant.sea-ghost]\nname = "Fourmi fantôme"\ncost = 3\nblocks-path = false\nstrikes = { pick = "first" }\n'


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def png(size=(8, 8)):
    buffer = io.BytesIO()
    Image.new("RGB", size, "red").save(buffer, "PNG")
    return buffer.getvalue()


SAVED = {
    "bom.toml": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf16.toml": CLEAN.encode("utf-16"),
    "LOUD.TOML": CLEAN.rstrip(),
    "notepad.toml.txt": CLEAN,
    "spelling.toml": CLEAN.replace("ant.sea-ghost", 'ANT."Sea Ghost"')
    .replace("blocks-path", "Blocks_Path")
    .replace("first", "First"),
    "text-number.toml": CLEAN.replace("= 3", '= "3"'),
    "float.toml": CLEAN.replace("= 3", "= 3.0"),
    "mac.zip": zipped({"m/a.toml": CLEAN, "__MACOSX/m/._a.toml": b"\0\5", "m/.hidden.toml": "[", "m/README.txt": "Hi"}),
}


@pytest.mark.parametrize("name", SAVED)
def test_it_reads_the_same_as_a_clean_file(write, name):
    clean = recess.load(write(CLEAN)).ants["sea-ghost"]
    saved = recess.load(write(SAVED[name], name)).ants["sea-ghost"]
    assert as_table(saved) == as_table(clean)


def test_another_encoding_is_named_and_not_guessed(write, errors):
    assert errors(write(CLEAN.encode("cp1252"))) == [
        "mod.toml:2: this is not UTF-8 text; save the file again with the encoding UTF-8"
    ]


def test_room_names_and_legend_letters_are_kept_as_typed(write):
    content = recess.load(write("[mountain.a]\nscales = 'add'\nrooms = { Top_Room = ['add'], add = [] }"))
    assert content.level("mountain.a").names == ["Top_Room", "add"]


@pytest.mark.parametrize("mod", ["m", "m/mod.toml", "m.zip"])
def test_a_picture_is_found_in_any_letter_case(write, tmp_path, mod):
    files = {"m/mod.toml": "[bee.a]\nlook = 'art\\Bee.PNG'", "m/Art/bee.png": png()}
    for name, data in files.items():
        write(data, name)
    write(zipped(files), "m.zip")
    content = recess.load(tmp_path / mod)
    picture = Image.open(io.BytesIO(content.pictures[content.bees["a"].portrait.body]))
    assert picture.getpixel((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_folder_around_a_zipped_mod_is_its_top(write, slash):
    files = {"m/ants/a.toml": "[bee.a]\nlook = 'art/a.png'", "m/art/a.png": png()}
    archive = zipped({name.replace("/", slash): data for name, data in files.items()})
    assert len(recess.load(write(archive, "m.zip")).pictures) == 1


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ("../outside.png", "leaves the mod's folder"),
        ("/outside.png", "leaves the mod's folder"),
        ("C:/outside.png", "leaves the mod's folder"),
        ("missing.png", "no such file"),
        ("torn.png", "damaged"),
        ("wide.png", "limit of 4096 x 4096"),
    ],
)
def test_a_bad_picture_is_an_error_at_load_time(write, errors, picture, message):
    for name, data in {"outside.png": png(), "m/torn.png": png()[:45], "m/wide.png": png((4097, 1))}.items():
        write(data, name)
    (line,) = errors(write(f"[bee.a]\nlook = '{picture}'", "m/mod.toml").parent)
    assert "mod.toml:2:" in line and message in line


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: zipped({"../a.toml": CLEAN}), "outside the mod's folder"),
        (lambda: zipped({"a.toml": CLEAN, "big": bytes(100 * 2**20)}), "limit of 100 MB"),
        (lambda: zipped({"notes.md": "Hi"}), "no .toml file"),
        (lambda: b"not a zip", "cannot be read"),
    ],
)
def test_a_bad_zip_is_refused(write, errors, data, message):
    assert message in errors(write(data(), "m.zip"))[0]
