"""Mods that require, repeat and overrule each other."""

import pytest

import recess
from recess.modding.review import reviews

BASE = "[mod]\nname = 'Pebble Pack'\n[ant.pebble]\nlike = 'wall'\narmor = 5"
ADD_ON = "[ant.pebble]\narmor = 9"
TOUGH = "[mod]\nname = 'Tough walls'\nversion = '{}'\n[ant.wall]\narmor = {{ times = 2 }}"


def requiring(*names, toml=ADD_ON):
    return f"[mod]\nrequires = {list(names)}\n{toml}"


def order(content):
    return [mod.path.stem for mod in content.mod_index.mods[1:]]


@pytest.mark.parametrize("name", ["Pebble Pack", "pebble_pack", "pebbles", "pebbles-1.2", "pebbles-1.2.toml"])
def test_a_mod_loads_after_the_one_that_it_requires(write, name):
    content = recess.load(write(requiring(name), "harder.toml"), write(BASE, "pebbles-1.2.toml"))
    assert (content.ants["pebble"].armor, content.warnings) == (9, ())
    assert [review.warnings for review in reviews(content)] == [[], []]


def test_only_add_ons_leave_the_order_given(write):
    mods = {"a": ["c"], "b": [], "c": ["e"], "d": [], "e": [], "f": []}
    paths = [write(requiring(*bases, toml=""), f"{name}.toml") for name, bases in mods.items()]
    assert order(recess.load(*paths)) == ["b", "d", "e", "c", "a", "f"]


def test_a_list_of_trash_knows_the_items_of_a_base_that_was_named_later(write):
    write("3 lump of moon", "cheap/trash.txt")
    add_on = write(requiring("rocks", toml=""), "cheap/mod.toml").parent
    content = recess.load(add_on, write("[trash.rock]\nname = 'lump of moon'\nvalue = 15", "rocks.toml"))
    assert content.trash["rock"].value == 3 and "lump-of-moon" not in content.trash


def test_a_missing_base_is_the_only_thing_reported(write, errors):
    assert errors(write(requiring("Pebble Pack"))) == [
        'mod.toml:2: mod: requires "Pebble Pack", which is not loaded; '
        "install it and switch it on, or name it in the command too"
    ]
    assert 'did you mean "Pebble Pack"?' in errors(write(requiring("peble pack")), write(BASE, "b.toml"))[0]
    assert "this mod itself" in errors(write(requiring("a"), "a.toml"))[0]


def test_a_circle_is_told_to_each_mod_in_it(write, errors):
    paths = [write(requiring(base, toml=""), f"{name}.toml") for name, base in ("ab", "bc", "ca", "da")]
    lines = errors(*paths)
    assert [line.split(" ")[0] for line in lines] == ["a.toml:2:", "b.toml:2:", "c.toml:2:"]
    assert all("requires goes in a circle (a -> b -> c -> a)" in line for line in lines)


@pytest.mark.parametrize("toml", [ADD_ON, "[colony.test]\nants = ['pebble']"])
def test_an_add_on_that_does_not_say_so_is_told_of_requires(write, errors, toml):
    (line,) = errors(write(toml))
    assert "name it in requires under [mod]" in line


def test_two_versions_of_one_mod_are_warned_of(write):
    (warning,) = recess.load(write(TOUGH.format("1.0"), "a.toml"), write(TOUGH.format("1.1"), "b.toml")).warnings
    assert warning.message == 'two versions of "Tough walls" are loaded, a.toml (1.0) and b.toml (1.1); keep one'


@pytest.mark.parametrize("name", ["tough (1).toml", "tough-1.1.toml", "Tough - Copy.toml", "tough_v2.toml"])
def test_so_are_two_without_a_name(write, name):
    (warning,) = recess.load(
        write("[ant.wall]\narmor = 8", "tough.toml"), write("[ant.wall]\narmor = 9", name)
    ).warnings
    assert "two versions" in warning.message


def test_a_mod_that_is_named_twice_is_warned_of(write, tmp_path):
    (tmp_path / "sub").mkdir()
    (warning,) = recess.load(write(TOUGH.format("1")), tmp_path / "sub" / ".." / "mod.toml").warnings
    assert "named twice" in warning.message


@pytest.mark.parametrize(
    ("patch", "later", "deed"),
    [
        (ADD_ON, BASE, "replaces the whole definition"),
        (ADD_ON, "[ant.pebble]\ncost = 1\narmor = 5", "sets armor too"),
        ("[ant.wall]\ncost = 1", "[ant.wall]\nlike = 'fire'", "replaces the whole definition"),
        ("[ant.wall]\narmor = { add = 1 }", "[ant.wall]\narmor = 2", "sets armor too"),
        ("[ant.ninja]\nstrikes.damage = 2", "[ant.ninja]\nstrikes = false", "sets strikes too"),
    ],
)
def test_a_patch_that_is_thrown_away_is_warned_of(write, patch, later, deed):
    (warning,) = recess.load(write(patch, "a.toml"), write(later, "b.toml")).warnings
    assert warning.file.endswith("a.toml") and f"thrown away, because b.toml loads later and {deed}" in warning.message


@pytest.mark.parametrize(
    ("first", "later"),
    [
        (BASE, ADD_ON),
        ("[bee.a]\narmor = 1", "[bee.a]\narmor = 2"),
        ("[ant.wall]\narmor = 2", "[ant.wall]\narmor = 2\ncost = 1"),
        ("[ant.wall]\narmor = 2", "[ant.wall]\narmor = { add = 1 }"),
        ("[ant.wall]\narmor = 2", requiring("a", toml="[ant.wall]\narmor = 3")),
    ],
)
def test_what_loses_nothing_or_is_meant_is_not(write, first, later):
    assert recess.load(write(first, "a.toml"), write(later, "b.toml")).warnings == ()


def test_the_commands_follow_the_load_order(write, command):
    write("[mod]\nauthor = 'Dot'\nrequires = ['pebbles']\n" + ADD_ON, "harder.toml")
    write(BASE, "pebbles.toml")
    assert command("check", "harder.toml", "pebbles.toml").stdout.splitlines() == [
        "pebbles.toml: no errors",
        "  adds ant.pebble",
        "harder.toml: no errors",
        "  patches ant.pebble",
    ]
    assert "Dot" in command("list", "--mod", "harder.toml", "--mod", "pebbles.toml").stdout.partition("MODS")[2]
