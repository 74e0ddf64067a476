"""Files as people save them."""

import io
import os
import stat
import struct
import unicodedata
import zipfile
import zlib

import pytest
from PIL import Image

import recess
from recess.content.export import as_table
from recess.content.reading.pictures import read_picture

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


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_a_zip_from_finder_has_utf_8_names_and_does_not_say_so(write, form, typed):
    name = unicodedata.normalize(form, "Käfer/bête.png").encode()
    folder = name.split(b"/")[0]
    toml = unicodedata.normalize(typed, "[bee.a]\nlook = 'bête.png'")
    archive = zipped({"Q" * len(name): png(), f"{'Z' * len(folder)}/mod.toml": toml})
    content = recess.load(write(archive.replace(b"Q" * len(name), name).replace(b"Z" * len(folder), folder), "m.zip"))
    assert (len(content.pictures), content.warnings) == (1, ())


def test_a_zip_from_windows_has_names_in_the_old_code_page(write):
    archive = zipped({"mod.toml": "[bee.a]\nlook = 'käfer.png'", "kQfer.png": png()})
    assert len(recess.load(write(archive.replace(b"kQfer", "käfer".encode("cp437")), "m.zip")).pictures) == 1


def raw_png(depth, color_type, row, transparent=None):
    """Two pixels, in any of PNG's layouts."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", 2, 1, depth, color_type, 0, 0, 0))]
    if transparent:
        chunks.append((b"tRNS", bytes.fromhex(transparent)))
    chunks += [(b"IDAT", zlib.compress(b"\0" + bytes.fromhex(row))), (b"IEND", b"")]
    packed = (struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4) for kind, data in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)


@pytest.mark.parametrize(
    ("layout", "greys_and_alphas"),
    [
        ((16, 0, "4040 ffff"), [(64, 255), (255, 255)]),
        ((16, 0, "4040 4041", "4040"), [(64, 0), (64, 255)]),
        ((16, 4, "4040 8080 ffff ffff"), [(64, 128), (255, 255)]),
        ((16, 2, "404040404040 808080808080", "404040404040"), [(64, 0), (128, 255)]),
        ((16, 2, "400040004000 000000000000", "400040004000"), [(64, 0), (0, 255)]),
        ((16, 6, "4040404040408080 ffffffffffffffff"), [(64, 128), (255, 255)]),
        ((8, 0, "40 80", "0040"), [(64, 0), (128, 255)]),
        ((4, 0, "5f", "0005"), [(85, 0), (255, 255)]),
        ((2, 0, "70", "0001"), [(85, 0), (255, 255)]),
        ((1, 0, "80", "0001"), [(255, 0), (0, 255)]),
    ],
    ids=str,
)
def test_a_png_of_any_depth_keeps_its_greys_and_its_transparency(layout, greys_and_alphas):
    picture = Image.open(io.BytesIO(read_picture(raw_png(*layout))))
    assert [picture.getpixel((x, 0)) for x in (0, 1)] == [(grey, grey, grey, alpha) for grey, alpha in greys_and_alphas]


@pytest.mark.parametrize("mod", ["m/TRASH.DAT", "m", "m.zip"])
def test_trash_dat_is_a_list_alone_or_in_a_mod(write, tmp_path, mod):
    write("2\r\n15 moon rock\r\n3 glue\r\n", "m/TRASH.DAT")
    write(zipped({"trash.dat": "15 moon rock\n3 glue"}), "m.zip")
    content = recess.load(tmp_path / mod)
    assert (content.trash["moon-rock"].value, content.trash["glue"].value, content.warnings) == (15, 3, ())


@pytest.fixture(params=["folder", "zip"])
def packed(request, write, tmp_path):
    def packed(files):
        files = {"mod.toml": "[mod]\n[bee.a]\nlook = 'Used.png'", "used.png": png()} | files
        for name, data in files.items():
            write(data, f"m/{name}")
        return recess.load(write(zipped(files), "m.zip") if request.param == "zip" else tmp_path / "m")

    return packed


def test_the_files_of_editors_tools_and_readmes_pass_in_silence(packed):
    files = {
        "README.md": "![](art/in-play.png)",
        "art/in-play.png": png(),
        "screenshot-1.png": png(),
        "trash-readme.txt": "Write a line like this:\n15 moon rock",
        "README trash.txt": "Caf\xe9".encode("cp1252"),
        "LICENSE": "MIT",
        "pyproject.toml": "[tool.ruff]\nline-length = 120",
        "taplo.toml": "include = ['*.toml']",
        "recess.schema.json": "{}",
        "Thumbs.db": b"\0",
        "art/bee.xcf": b"\0",
        **dict.fromkeys(("mod.toml~", "#mod.toml#", "mod.toml.bak", "~$mod.toml", "~$trash.txt"), "[ant."),
    }
    content = packed(files)
    assert content.warnings == () and "moon-rock" not in content.trash


def test_a_file_of_ours_may_have_a_name_like_theirs(packed):
    content = packed({"book.toml": "[trash.book]\nvalue = 4", "trash-notes.txt": "2 sticky notes"})
    assert (content.trash["book"].value, content.trash["sticky-notes"].value) == (4, 2)


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("art/spare.png", png(), "no definition names it"),
        ("buzz.mp3", b"ID3", "reads only PNG, JPEG and WAV"),
        ("ants.tml", "", "end in .toml"),
        ("ants.toml.rtf", "", "end in .toml"),
        ("ants.txt", "[ant.a]\ncost = 1", "end its name in .toml"),
        ("junk.txt", "15 moon rock", 'put "trash" in its name'),
        ("about-the-trash.txt", "It is all\nfrom my garage.", "a value and a name on each line"),
        ("trash.dat", b"\xff\0\1", "not UTF-8"),
        ("more.zip", b"PK", "a zip inside a mod is not opened"),
        ("mod - Copy.toml", "[mod]\n[ant.a]", "named like a copy"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_looks_meant_for_the_game_and_is_not_used_gets_a_word(packed, name, data, reason):
    (warning,) = packed({name: data}).warnings
    assert warning.file.endswith(name) and warning.message.startswith("this file is not used: ")
    assert reason in warning.message


def test_many_unused_files_are_counted(packed):
    warnings = packed({f"{number}.png": b"" for number in range(25)}).warnings
    assert len(warnings) == 11 and warnings[0].message == "the mod has 15 more unused files"


needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege")


@needs_links
@pytest.mark.parametrize(("target", "reason"), [("gone.toml", "which is not there"), ("..", "a folder that holds it")])
def test_a_link_that_leads_nowhere_or_in_a_circle_gets_a_word(write, target, reason):
    folder = write(CLEAN, "m/mod.toml").parent
    (folder / "more.toml").symlink_to(target)
    (warning,) = recess.load(folder).warnings
    assert warning.file.endswith("more.toml") and reason in warning.message


@needs_links
def test_a_picture_behind_a_link_out_of_the_mod_is_refused_as_that(write, errors):
    folder = write("[bee.a]\nlook = 'a.png'", "m/mod.toml").parent
    (folder / "a.png").symlink_to(write(png(), "outside.png"))
    assert "a link leads out of the mod's folder" in errors(folder)[0]


def test_a_link_in_a_zip_gets_a_word(write):
    link = zipfile.ZipInfo("more.toml")
    link.external_attr = stat.S_IFLNK << 16
    (warning,) = recess.load(write(zipped({"mod.toml": CLEAN, link: "../more.toml"}), "m.zip")).warnings
    assert "it is a link, which a zip cannot follow" in warning.message
