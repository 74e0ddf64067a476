import json
import shutil
from pathlib import Path

import pytest

import recess
from recess.saves import progress
from recess.saves.profile import Profile
from recess.saves.save_file import open_save
from recess.saves.session import Session
from recess.testing import load_mod


def finish(profile, session, *moves):
    autosave = profile.autosave(session.game)
    for move in moves:
        session.play(move)
    while not session.game.outcome:
        session.play("end")
    autosave.keep(session)
    profile.writer.finish()


def first_leaf(content, **overrides):
    return Session(recess.Game(content, "colony.first-leaf", 1, overrides))


def test_a_win_opens_the_next_level_and_the_best_game_is_kept(home, content):
    profile = Profile(home)
    campaign = content.campaigns["long-afternoon"]
    assert profile.progress.open_levels(content, campaign) == {"colony.first-leaf"}
    finish(profile, first_leaf(content), "deploy thrower 0 0")
    finish(profile, first_leaf(content))
    assert Profile(home).progress.stars("colony.first-leaf") == (True, True, True)
    assert Profile(home).progress.open_levels(content, campaign) == {"colony.first-leaf", "colony.lunch-money"}


def test_an_undo_costs_the_third_star_even_after_a_continue(home, content):
    profile = Profile(home)
    session = first_leaf(content)
    session.play("end")
    session.undo()
    autosave = profile.autosave(session.game)
    autosave.keep(session)
    profile.writer.finish()
    finish(profile, open_save(autosave.path, resume=True), "deploy thrower 0 0")
    assert profile.progress.stars("colony.first-leaf") == (True, True, False)


def test_a_custom_game_and_a_bot_s_game_earn_nothing(home, content):
    profile = Profile(home)
    by_bot = first_leaf(content)
    by_bot.help.add("bot")
    for session in (first_leaf(content, food=99), by_bot):
        finish(profile, session, "deploy thrower 0 0")
    assert not any(profile.progress.stars("colony.first-leaf"))


def test_two_copies_of_the_game_keep_each_other_s_progress(home, content):
    one = Profile(home)
    other = Profile(home)
    endless = Session(recess.Game(content, "colony.endless", 1))
    finish(one, first_leaf(content), "deploy thrower 0 0")
    finish(other, endless)
    assert Profile(home).progress.stars("colony.first-leaf").won
    assert Profile(home).progress.best("colony.endless") == endless.game.turn == 11


@pytest.mark.parametrize("version", range(1, progress.VERSION + 1))
def test_progress_of_every_format_version_opens_whole(home, version):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures" / f"progress-v{version}.json", home / "progress.json")
    kept = Profile(home).progress
    assert (kept.stars("colony.first-leaf"), kept.best("colony.endless")) == ((True, False, True), 41)


def stars_shown(profile, content, level):
    return sum(profile.progress.stars(content.progress_name(level)))


def test_a_mod_s_level_with_a_built_in_id_has_stars_of_its_own_even_when_continued(home, content):
    modded = load_mod("[colony.first-leaf]\nlike = 'test'\nfood = 4\nwaves = [{ turn = 0, armor = 1 }]")
    profile = Profile(home)
    session = first_leaf(modded)
    session.help.add("hint")
    autosave = profile.autosave(session.game)
    autosave.keep(session)
    profile.writer.finish()
    finish(profile, open_save(autosave.path, resume=True), "deploy thrower 0 0")
    assert [stars_shown(profile, each, "colony.first-leaf") for each in (content, modded)] == [0, 2]
    finish(profile, first_leaf(content), "deploy thrower 0 0")
    patched = load_mod("[colony.first-leaf]\nname = 'A Leaf'")
    assert [stars_shown(profile, each, "colony.first-leaf") for each in (content, modded, patched)] == [3, 2, 3]


@pytest.mark.parametrize("stored", ["yard.rush-hour", "yard.built-in-rush-hour"])
def test_a_built_in_level_that_gave_way_keeps_its_stars(home, write, content, stored):
    document = {"format": progress.FORMAT, "version": 1, "stars": {stored: [True, True, False]}}
    write(json.dumps(document), "home/progress.json")
    modded = load_mod("[yard.rush-hour]\nlike = 'classic'")
    profile = Profile(home)
    assert [stars_shown(profile, modded, f"yard.{id}") for id in ("rush-hour", "built-in-rush-hour")] == [0, 2]
    assert profile.progress.total(modded, modded.campaigns["playground"]) == 2
    assert stars_shown(profile, content, "yard.rush-hour") == 2


def test_progress_outlasts_a_mod_that_hides_its_levels(home, content):
    finish(Profile(home), first_leaf(content), "deploy thrower 0 0")
    finish(Profile(home), Session(recess.Game(load_mod("[mod]\nhides = ['colony.*']"), "colony.endless", 1)))
    assert stars_shown(Profile(home), content, "colony.first-leaf") == 3
