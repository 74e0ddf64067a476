import pytest

import recess
from recess.bots import bot_for
from recess.bots.colony.forecast import forecast
from recess.testing import colony


def ahead_of(game):
    return forecast(game, game.state())


def test_a_forecast_tells_the_certain_from_the_possible():
    game = colony("thrower . bee:1+bee:1 \n . harvester+bee .")
    first, second, stinger = (bee["id"] for bee in game.state()["bees"])
    harvester = game.state()["ants"][1]["id"]
    ahead = ahead_of(game)
    assert ahead.dies[harvester] == 1
    assert 0 < ahead.dies[first] < 1 and ahead.dies[first] + ahead.dies[second] == 1
    assert stinger not in ahead.hurt and not ahead.loses


@pytest.mark.parametrize("chance", [1, 50, 99])
def test_a_chance_is_never_certain_and_never_left_out(chance):
    game = colony("thrower . bee:1", f"[ant.thrower]\nthrows-leaves = {{ chance = {chance} }}")
    assert 0 < ahead_of(game).dies[game.state()["bees"][0]["id"]] < 1


def test_one_who_revives_is_hurt_and_does_not_die():
    game = colony("wall:1+bee", '[ant.wall]\non.rise = { when = "dies", target = "self", heal = 1 }')
    ahead = ahead_of(game)
    assert ahead.hurt == {game.state()["ants"][0]["id"]: 1}
    assert ahead.dies == {}


def test_it_warns_of_a_loss():
    assert ahead_of(colony("bee .")).loses == 1


def test_it_neither_spends_nor_reveals_the_game_s_luck():
    games = [colony("thrower . bee:1+bee:1", seed=seed) for seed in range(4)]
    before = games[0]._snapshot()
    assert all(ahead_of(game) == ahead_of(games[0]) for game in games)
    assert games[0]._snapshot() == before


def test_the_greedy_bot_wins_the_full_colony(content):
    game = recess.Game(content, "colony.full", seed=1)
    while not game.outcome:
        game.apply(bot_for(game, "greedy").choose(game))
    assert game.outcome == "won"
