import shutil
from pathlib import Path

import pytest

import recess
from recess.saves import progress
from recess.saves.profile import Profile
from recess.saves.save_file import open_save
from recess.saves.session import Session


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
    assert profile.progress.open_levels(campaign) == {"colony.first-leaf"}
    finish(profile, first_leaf(content), "deploy thrower 0 0")
    finish(profile, first_leaf(content))
    assert Profile(home).progress.stars("colony.first-leaf") == (True, True, True)
    assert Profile(home).progress.open_levels(campaign) == {"colony.first-leaf", "colony.lunch-money"}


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
