from contextlib import suppress

import pytest

from recess.content.export import as_table
from recess.content.gear import Misfit, Outfitter, with_ants
from recess.testing import load_mod


def test_every_built_in_item_changes_some_ant_or_works_by_being_owned(content):
    outfitter = Outfitter(content)
    for item in content.trash:
        changed = []
        for kind, ant in content.ants.items():
            with suppress(Misfit):
                geared = outfitter.ant(kind, None, [item])
                if as_table(geared) | {"look": 0} != as_table(ant) | {"look": 0}:
                    changed.append(kind)
        assert (changed or content.trash[item].on) and outfitter.sentences(item), item


def test_gear_does_what_the_same_table_does_in_a_mod():
    patch = "armor = { times = 1.5, add = 1 }, throws-leaves = { slow = 2 }, blocks-path = false, explodes = true"
    geared = Outfitter(load_mod(f"[trash.x]\nvalue = 1\ngear = {{ {patch} }}")).ant("thrower", None, ["x"])
    modded = load_mod(f"ant.thrower = {{ {patch} }}").ants["thrower"]
    assert (geared.traits, geared.armor, geared.portrait.carries) == (modded.traits, 3, ("x",))


def test_a_mod_patches_gear_key_by_key_and_can_remove_it():
    content = load_mod("[trash.beer-can]\ngear = { armor = { add = 5 } }\n[trash.glue]\ngear = false")
    assert content.trash["beer-can"].gear == {"container": {}, "armor": {"add": 5}, "cost": {"add": 1}}
    with pytest.raises(Misfit, match="no use to an ant"):
        Outfitter(content).ant("thrower", None, ["glue"])


def test_gear_is_put_in_words(content):
    sentences = Outfitter(content).sentences
    assert sentences("tire-iron") == ["Armor +2."]
    assert sentences("optiplex") == ["Harvest: food +1.", "Cost +1.", "Only for ants like Harvester."]


@pytest.mark.parametrize(
    ("gear", "fault"),
    [
        ("{ armour = 1 }", 'unknown key "armour"; did you mean "armor"?'),
        ("{ armor = 0 }", "armor must be at least 1, not 0"),
        ("{ strikes = { pick = 'wekest' } }", 'did you mean "weakest"?'),
        ("{ splits = { into = 'mite' } }", 'unknown ant "mite"'),
        ("{ armor = { add = 'x' } }", "add in armor must be a whole number"),
        ("{ harvests = { add = 1 } }", 'unknown key "add"'),
        ("3", "gear must be a table"),
    ],
)
def test_wrong_gear_is_an_error_at_load_time(write, errors, gear, fault):
    (line,) = errors(write(f"[trash.x]\nvalue = 1\ngear = {gear}"))
    assert line.startswith("mod.toml:3: trash.x: ") and fault in line


def test_what_gear_takes_away_is_put_in_words_too():
    content = load_mod("[trash.x]\nvalue = 1\ngear = { harvests = false, armor = { add = 20 } }")
    assert Outfitter(content).sentences("x") == ["Loses its harvest.", "Armor +20."]


def test_content_with_geared_ants_and_the_plain_content_each_give_their_own():
    plain = load_mod("[trash.x]\nvalue = 1\ngear = { armor = 7 }")
    geared = with_ants(plain, {"thrower": Outfitter(plain).ant("thrower", None, ["x"])})
    assert geared.ready("ant", "thrower").armor == 7
    assert plain.ready("ant", "thrower").armor == 1
