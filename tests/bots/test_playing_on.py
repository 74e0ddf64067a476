import pytest

from recess.bots.colony.forecast import forecast
from recess.bots.colony.stops import reason_to_stop, situation_of
from recess.bots.colony.sure_win import WinCheck
from recess.testing import colony

NO_CARDS = "ants = ['laser']\n"


def first_stop(game):
    reason = None
    while reason is None:
        before = situation_of(game.state(), game.moves())
        events = game.apply("end")
        now = situation_of(game.state(), game.moves())
        reason = reason_to_stop(game.content, before, events, now, forecast(game, now.state))
    return game.turn, reason


def is_won(game):
    check = WinCheck(game, game.state())
    while not check.is_done:
        check.step()
    return check.is_won


@pytest.mark.parametrize(
    ("drawing", "keys", "stop"),
    [
        (". . . .", {"waves": "[{ turn = 4 }]"}, (5, "A wave has come in.")),
        (". . . . . bee", {}, (3, "Bee is nearing the queen.")),
        (". . bee", {}, (2, "A bee is about to get through.")),
        ("wall+bee .", {}, (3, "Your Wall is about to fall.")),
        ("harvester .", {"level": "ants = ['thrower']"}, (4, "Thrower can be played now.")),
        ("harvester .", {"level": "ants = ['harvester']\nlarder = 6", "food": 3}, (3, "The larder is full.")),
    ],
)
def test_playing_on_stops_where_there_is_something_to_decide(drawing, keys, stop):
    assert first_stop(colony(drawing, **{"level": NO_CARDS} | keys)) == stop


@pytest.mark.parametrize(
    ("drawing", "mod", "level", "won"),
    [
        ("thrower . . bee", "", "", True),
        ("wall . . bee", "", "", False),
        ("wall . . bee", "", "dawn = 5", True),
        (". . . bee", "", "hearts = 3", False),
        ("thrower . . bee", "[ant.thrower]\nthrows-leaves = { chance = 99 }", "", False),
        ("thrower . . bee", "", "challenge = { turns = 2 }", False),
    ],
    ids=["beaten", "not beaten", "held off", "at the cost of a heart", "only with luck", "without the challenge"],
)
def test_a_level_is_won_already_if_ending_turns_is_sure_and_costs_nothing(drawing, mod, level, won):
    game = colony(drawing, mod, waves="[]", level=level)
    before = game._snapshot()
    assert is_won(game) == won
    assert game._snapshot() == before


def test_a_win_that_takes_too_long_to_prove_is_not_claimed(monkeypatch):
    monkeypatch.setattr("recess.bots.colony.sure_win._MOST_EFFORT", 50)
    assert not is_won(colony("thrower . . bee", waves="[]"))
