import pytest

import recess
from recess.modding.install import install
from recess.modding.library import Library
from recess.saves.profile import Profile
from tests.content.test_files import needs_links, png


@pytest.fixture
def library(home):
    settings = Profile(home).settings
    return lambda *named: Library(home / "mods", settings, named)


def test_one_broken_mod_does_not_stop_the_others(library, write):
    broken = write("[ant.wall]\ncost = -1", "home/mods/a.toml")
    write("[ant.pebble]\ncost = 1", "home/mods/b/mod.toml")
    mods = library()
    assert list(mods.broken) == [broken]
    assert "pebble" in mods.content.ants and mods.content.ants["wall"].cost == 4


def test_a_mod_that_breaks_a_built_in_level_from_afar_is_left_out(library, write):
    chain = "".join(f"[ant.a{n + 1}]\nlike = 'a{n}'\n" for n in range(48))
    culprit = write(f"[ant.a0]\ncost = 1\n{chain}[ant.thrower]\nlike = 'a48'", "home/mods/a.toml")
    write("[bee.wasp]\narmor = 9", "home/mods/b.toml")
    mods = library()
    assert (list(mods.broken), mods.content.bees["wasp"].armor) == ([culprit], 9)


def test_a_broken_mod_from_the_command_line_is_an_error(library, write):
    with pytest.raises(recess.ContentError):
        library(write("["))


def test_mods_are_switched_and_ordered(library, write):
    first = write("[ant.wall]\ncost = 1", "home/mods/1.toml")
    second = write("[ant.wall]\ncost = 2", "home/mods/2.toml")
    mods = library()
    assert mods.content.ants["wall"].cost == 2
    mods.shift(second, -1)
    assert mods.content.ants["wall"].cost == 1
    mods.switch(first)
    assert library().content.ants["wall"].cost == 2


def test_a_broken_save_keeps_the_last_good_content_until_it_is_mended(library, write):
    write("[ant.wall]\ncost = 1", "home/mods/a.toml")
    mods = library()
    for text, cost, problems in (("[ant.wall]\ncost = ", 1, 1), ("[ant.wall]\ncost = 22", 22, 0)):
        assert not mods.changed_on_disk()
        write(text, "home/mods/a.toml")
        assert mods.changed_on_disk()
        mods.reload()
        assert (mods.content.ants["wall"].cost, len(mods.problems)) == (cost, problems)


def test_a_changed_picture_of_a_lone_file_is_noticed(library, write):
    write(png(), "a.png")
    mods = library(write("[bee.a]\nlook = 'a.png'"))
    write(png((90, 90)), "a.png")
    assert mods.changed_on_disk()


def test_installing_brings_the_pictures_along(library, write, home):
    write(png(), "downloads/a.png")
    assert install(write("[bee.a]\nlook = 'a.png'", "downloads/a.toml"), home / "mods") == "Installed a."
    assert len(library().content.pictures) == 1


def test_installing_again_keeps_the_earlier_copy(library, write, home):
    for cost in (1, 2):
        install(write(f"[ant.wall]\ncost = {cost}"), home / "mods")
    assert library().content.ants["wall"].cost == 2
    assert [path.read_text() for path in (home / "mods" / ".replaced").iterdir()] == ["[ant.wall]\ncost = 1"]


def test_what_is_no_mod_is_not_installed(write, home):
    assert "is not a mod" in install(write(png(), "a.png"), home / "mods")


BASE = "[ant.pebble]\nlike = 'wall'\narmor = 5"
ADD_ON = "[mod]\nrequires = ['pebbles']\n[ant.pebble]\narmor = 9"


def test_an_add_on_is_listed_and_loaded_after_its_base_and_is_left_out_without_it(library, write):
    add_on = write(ADD_ON, "home/mods/harder.toml")
    other = write("[bee.a]", "home/mods/other.toml")
    base = write(BASE, "home/mods/pebbles.toml")
    mods = library()
    assert (mods.installed(), mods.content.ants["pebble"].armor) == ([other, base, add_on], 9)
    mods.switch(base)
    assert list(mods.broken) == [add_on] and 'requires "pebbles"' in mods.problems[0].message
    assert "a" in mods.content.bees
    mods.switch(base)
    assert (mods.broken, mods.content.ants["pebble"].armor) == ({}, 9)


def test_a_named_add_on_finds_an_installed_base_and_the_other_way_round(library, write):
    base = write(BASE, "pebbles.toml")
    installed = write(ADD_ON, "home/mods/harder.toml")
    assert library(base).content.ants["pebble"].armor == 9
    installed.unlink()
    write(BASE, "home/mods/pebbles.toml")
    assert library(write(ADD_ON)).content.ants["pebble"].armor == 9


def test_mods_in_a_circle_are_left_out_and_the_rest_load(library, write):
    circle = [write(f"[mod]\nrequires = ['{base}']", f"home/mods/{name}.toml") for name, base in ("ab", "ba")]
    write(BASE, "home/mods/pebbles.toml")
    mods = library()
    assert list(mods.broken) == circle and "pebble" in mods.content.ants


def test_an_add_on_that_waits_for_its_base_is_not_blamed_for_another_mod_s_fault(library, write):
    chain = "".join(f"[ant.a{n + 1}]\nlike = 'a{n}'\n" for n in range(48))
    write(ADD_ON, "home/mods/harder.toml")
    culprit = write(f"[ant.a0]\ncost = 1\n{chain}[ant.thrower]\nlike = 'a48'", "home/mods/long.toml")
    write(BASE, "home/mods/pebbles.toml")
    assert list(library().broken) == [culprit]


def test_an_add_on_of_one_file_is_installed_with_its_picture(library, write, home):
    write(png(), "downloads/art/a.png")
    install(write(f"{ADD_ON}\nlook = 'art/a.png'", "downloads/harder.toml"), home / "mods")
    install(write(BASE, "downloads/pebbles.toml"), home / "mods")
    assert len(library().content.pictures) == 1


def test_trash_dat_is_installed_and_a_readme_in_the_mods_folder_is_no_mod(library, write, home):
    write("Put your mods here.", "home/mods/README.txt")
    write("[tool.ruff]", "home/mods/pyproject.toml")
    assert install(write("15 moon rock", "trash.dat"), home / "mods") == "Installed trash.dat."
    mods = library()
    assert ([mod.name for mod in mods.installed()], mods.content.trash["moon-rock"].value) == (["trash.dat"], 15)


@needs_links
def test_a_link_in_the_mods_folder_that_leads_nowhere_is_reported(library, home):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "pebbles").symlink_to("gone")
    assert [problem.message for problem in library().problems] == ['it is a link to "gone", which is not there']
