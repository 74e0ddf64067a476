import shutil
import subprocess

import pytest

import recess
from recess.content.definitions.base import EDITION
from recess.modding.show import show
from recess.testing import load_mod, play
from tools import editions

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


def test_a_newer_built_in_without_required_keys_is_patched_with_no_edition():
    content = load_mod(
        "[hunter.logic]\nname = 'Sherlock'\n[classmate.goose]\nspeed = 200\n[teacher.custodian]\nlook.hat = 'cap'\n"
        "[hunter.watson]\nsearches = 'logic'\n[classmate.gander]\nlook.body = 'goose'"
    )
    assert (content.hunters["logic"].name, content.hunters["logic"].searches) == ("Sherlock", "logic")
    assert (content.classmates["goose"].speed, content.classmates["goose"].pockets) == (200, 6)
    assert content.teachers["custodian"].confiscates.reach == 2
    assert content.warnings == ()


@pytest.mark.parametrize(
    "toml",
    [
        "[classmate.goose]\nlike = 'ralph'",
        "[classmate.goose]\nname = 'Gus'\niq = 40",
        "[classmate.goose]\niq = 40\n[yard.pond]\nclassmates = ['Goose']",
        "[classmate.goose]\niq = 40\n[yard.classic]\nclassmates = { add = ['goose'] }",
        "[classmate.goose]\niq = 40\n[classmate.gosling]\nlike = 'goose'",
        *(f"[mod]\nedition = {edition}\n[classmate.goose]\niq = 40" for edition in ("1", "1.0", "'1'")),
    ],
)
def test_an_older_mod_that_really_defined_it_keeps_it(toml):
    content = load_mod(toml)
    assert (content.classmates["goose"].speed, content.classmates["built-in-goose"].speed) == (100, 125)


def test_a_hunter_that_says_how_it_searches_is_a_whole_one():
    assert load_mod("[hunter.logic]\nsearches = 'random'").hunters["built-in-logic"].searches == "logic"


def test_the_record_of_editions_is_not_stale():
    assert editions.staleness(editions.recorded(), editions.survey(editions.ROOT)) is None


@pytest.mark.parametrize(("edition", "commit"), editions.recorded()["commits"].items())
def test_a_released_edition_is_recorded_as_its_commit_had_it(edition, commit):
    has_git = shutil.which("git") and (editions.ROOT / ".git").exists()
    if not has_git or subprocess.run(["git", "cat-file", "-e", commit], cwd=editions.ROOT).returncode:
        pytest.skip("this checkout has no history")
    assert editions.recorded()[edition] == editions.survey_commit(commit)


def test_a_new_id_makes_a_released_edition_stale_and_a_new_kind_does_not():
    then = {"ant": {"ids": ["wall"], "keys": ["cost"]}}
    released = {"commits": {str(EDITION): "abc"}, str(EDITION): then}
    with_more_words = {"ant": {"ids": ["wall"], "keys": ["cost", "mood"]}, "weather": {"ids": ["rain"]}}
    assert editions.staleness(released, with_more_words) is None
    assert "ant.cherry. Raise EDITION" in editions.staleness(released, {"ant": {"ids": ["wall", "cherry"]}})
    assert "Record it" in editions.staleness(released | {"commits": {}}, with_more_words)
