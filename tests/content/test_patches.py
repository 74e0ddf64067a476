import pytest

import recess
from recess.content.export import as_table
from recess.testing import load_mod


def roster(content, level="colony.full", **overrides):
    return content.level(level, overrides).ants


def test_tables_merge_key_by_key_and_a_patch_reaches_the_children():
    leaves = load_mod("[ant.thrower]\nthrows-leaves = { damage = 2 }").ants["queen"].throws_leaves
    assert (leaves.damage, leaves.reach) == (2, (0, 3))


def test_false_removes_a_component_and_true_brings_back_its_defaults():
    content = load_mod("[ant.a]\nlike = 'long'\nthrows-leaves = false\n[ant.b]\nlike = 'a'\nthrows-leaves = true")
    assert (content.ants["a"].throws_leaves, content.ants["b"].throws_leaves.reach) == (None, (0, 3))


def test_a_name_is_not_inherited():
    assert load_mod("[classmate.big-sister]\nlike = 'possum'").classmates["big-sister"].name == "Big Sister"


@pytest.mark.parametrize(
    ("patch", "cost"),
    [
        ("{ add = -1 }", 4),
        ("{ times = 1.5 }", 8),
        ("{ times = 0.5 }", 3),
        ("{ add = 1, times = 2 }", 11),
        ("{ times = 0.7 }", 4),
    ],
)
def test_a_number_is_multiplied_rounded_half_up_and_then_added_to(patch, cost):
    assert load_mod(f"[ant.scuba]\ncost = {patch}").ants["scuba"].cost == cost


def test_changes_apply_in_load_order_to_the_earlier_inherited_or_default_value(write):
    first = write("[ant.a]\nlike = 'wall'\narmor = { add = 1 }\nexplodes = { damage = { add = 1 } }", "1.toml")
    second = write(
        "[ant.a]\narmor = { times = 2 }\n[ant.wall]\narmor = 10\n[classmate.ralph]\niq = { add = 5 }", "2.toml"
    )
    content = recess.load(first, second)
    assert (content.ants["a"].armor, content.ants["a"].explodes.damage) == (22, 4)
    assert content.classmates["ralph"].iq == (55, 75)


def test_borrowed_waves_can_be_added_to(write):
    mods = (
        write("[colony.x]\nwaves = 'test'", "1.toml"),
        write("[colony.x]\nwaves = { add = [{ turn = 9 }] }", "2.toml"),
    )
    assert [wave.turn for wave in recess.load(*mods).level("colony.x").waves] == [2, 3, 9]


def test_a_level_can_be_overridden_with_its_own_waves(content):
    assert content.level("colony.full", {"waves": "full"}).waves == content.level("colony.full").waves


def test_a_wave_is_removed_whether_or_not_its_defaults_are_spelt_out():
    content = load_mod("[colony.test]\nwaves = { remove = [{ turn = 2, count = 1, bee = 'bee' }] }")
    assert [wave.turn for wave in content.level("colony.test").waves] == [3]


def test_like_replaces_a_namesake_which_then_counts_as_new():
    content = load_mod("[ant.tank]\nlike = 'wall'")
    assert (content.ants["tank"].strikes, content.ants["tank"].cost) == (None, 4)
    assert roster(content)[-1] == "tank"


def test_later_ants_join_open_lists_only(write):
    content = recess.load(write("[ant.pebble]\ncost = 1"))
    assert roster(content)[8:] == ("queen", "pebble")
    assert roster(content, "colony.ninjas") == ("harvester", "ninja")
    assert roster(content, ants=["wall"]) == ("wall",)


def test_a_list_can_be_changed_and_what_is_removed_does_not_rejoin(write):
    ants = write("[ant.pebble]\ncost = 1\n[ant.twig]\ncost = 1", "1.toml")
    patch = write("[colony.test]\nants = { add = ['Tank'], remove = ['pebble', 'Queen'] }", "2.toml")
    assert roster(recess.load(ants, patch), "colony.test")[7:] == ("bodyguard", "tank", "twig")


def test_a_level_that_lists_nothing_has_everything_unless_it_is_closed(write):
    levels = write("[colony.a]\nwaves = 'test'\n[colony.b]\nlike = 'a'\nclosed = true", "1.toml")
    content = recess.load(levels, write("[ant.pebble]\ncost = 1", "2.toml"))
    assert roster(content, "colony.a") == (*roster(content, "colony.b"), "pebble")


def test_overrides_leave_the_content_as_it_was(content):
    assert content.level("colony.test", {"food": {"add": 5}, "Waves": "insane"}).food == 7
    assert (content.level("colony.test").food, len(content.level("colony.test").waves)) == (2, 2)


def test_a_look_given_as_text_replaces_the_inherited_one():
    assert as_table(load_mod("[ant.a]\nlike = 'wall'\nlook = 'duck'").ants["a"])["look"] == {"body": "duck"}
