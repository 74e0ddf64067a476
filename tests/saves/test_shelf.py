import shutil
from pathlib import Path

import pytest

from recess.saves.profile import Profile
from recess.saves.save_file import open_save
from recess.saves.session import Session
from tests.worlds.test_year import DEFENCE, EVENING, RECESS, through_the_night, tiny

FIXTURES = Path(__file__).with_name("fixtures")


def won_week(**overrides):
    game = through_the_night(tiny(*EVENING, "buy sticker good-arm", *DEFENCE, **overrides))
    for move in (*RECESS, "leave", "next", "fit tire-iron wall", "fit vitamin-c wall", *DEFENCE):
        game.apply(move)
    return through_the_night(game)


def shelved(home, game, help=()):
    profile = Profile(home)
    session = Session(game.again(game.seed))
    session.help.update(help)
    for move in game.history:
        session.play(move)
    for _ in range(2):
        profile.autosave(game).keep(session)
    profile.writer.finish()
    return Profile(home).shelf


def test_a_win_is_shelved_once_and_opens_a_year_and_a_pupil(home, content):
    def opened(shelf):
        years = [title for title in content.ladder() if shelf.opens_year(content.level(title))]
        return years, [id for id, pupil in content.pupils.items() if shelf.opens_pupil(pupil)]

    assert opened(Profile(home).shelf) == (["fair.year-1"], ["ralph"])
    shelf = shelved(home, won_week(), help=["hint"])
    (project,) = shelf.projects
    assert (project.won, project.had_hints, project.ants["wall"]) == (True, True, ["tire-iron", "vitamin-c"])
    assert {"sticker.good-arm", "trash.tire-iron", "ant.wall"} <= project.titles
    assert opened(shelf) == (["fair.year-1", "fair.year-2"], ["ralph", "moose"])


def test_a_loss_is_shelved_and_opens_nothing(home):
    shelf = shelved(home, through_the_night(tiny(*EVENING, "next", mod="[term.tiny]\nhearts = 1")))
    assert (len(shelf.projects), shelf.wins) == (1, [])


@pytest.mark.parametrize(("overrides", "help"), [({"practice": True}, []), ({"swarm": 90}, []), ({}, ["bot"])])
def test_practice_a_changed_week_and_a_bots_are_not_shelved(home, overrides, help):
    assert shelved(home, won_week(**overrides), help).projects == []


def test_a_stored_shelf_and_a_stored_week_open(home):
    home.mkdir()
    shutil.copy(FIXTURES / "shelf-v1.json", home / "shelf.json")
    assert [project.level for project in Profile(home).shelf.wins] == ["fair.tiny"]
    game = open_save(FIXTURES / "year-v2.json", resume=True).game
    assert (game.state()["stickers"], through_the_night(game).state()["day"]) == (["good-arm"], 1)
