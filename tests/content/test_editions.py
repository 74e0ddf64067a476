import pytest

import recess
from recess.modding.show import show
from recess.testing import load_mod, play

OLD_MOD = """
[classmate.goose]
iq = 40
[yard.bell]
classmates = ["goose"]
map = "HDC"
[yard.rush-hour]
like = "classic"
[mountain.wild]
scales = "B"
rooms = { A = ["B"] }
[campaign.playground]
levels = ["yard.bell"]
"""


def test_an_old_mod_keeps_the_ids_that_the_game_has_since_gained():
    content = load_mod(OLD_MOD)
    assert (content.classmates["goose"].speed, content.classmates["goose"].name) == (100, "Goose")
    assert play(recess.Game(content, "mountain.wild"), "enter B").outcome == "won"
    assert recess.Game(content, "yard.bell").state()["bell"] is None
    assert content.campaigns["playground"].levels == ("yard.bell",)
    assert len(content.warnings) == 5 and "built-in-goose" in content.warnings[0].message


def test_the_game_s_own_levels_are_the_same_beside_such_a_mod(content):
    modded = load_mod(OLD_MOD)
    assert "yard.built-in-rush-hour" in modded.campaigns["built-in-playground"].levels
    assert "content/schoolyards.toml:None" not in "".join(show(modded, "yard.built-in-bell"))
    ours = recess.Game(content, "yard.goose-chase", 1).state()
    theirs = recess.Game(modded, "yard.goose-chase", 1).state()
    assert [(each["name"], each["speed"]) for each in theirs["classmates"]][1] == ("The Goose", 125)
    assert (ours["grid"], ours["bell"], ours["litter"]) == (theirs["grid"], theirs["bell"], theirs["litter"])


@pytest.mark.parametrize(
    "toml",
    [
        "[yard.bell]\nsize = 9",
        "[yard.bell]\nsize = 9\nclassmates = ['dot']\nlegs = 3",
        "[mod]\nedition = 2\n[yard.bell]\nsize = 9\nclassmates = ['dot']",
    ],
)
def test_what_is_incomplete_or_has_a_new_key_or_says_its_edition_is_a_patch(toml):
    content = load_mod(toml)
    assert (content.level("yard.bell").size, content.level("yard.bell").bell) == (9, 60)
    assert not any("built-in-" in title for title in content.titles())
