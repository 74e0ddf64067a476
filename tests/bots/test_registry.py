"""Every registered world has the parts that live above the rules."""

import pytest

import recess
from recess.bots import bot_for, strategies, usual_bot
from recess.bots.hints import hint_is_slow
from recess.content.definitions import LEVEL_KINDS
from recess.terminal import text_for
from recess.worlds.registry import WORLDS


def test_the_kinds_of_level_are_the_registered_worlds():
    assert tuple(WORLDS) == LEVEL_KINDS


@pytest.mark.parametrize("world", WORLDS)
def test_a_world_has_a_usual_bot_and_a_text(content, world):
    game = recess.Game(content, content.listed((world,))[0], 1)
    assert usual_bot(game) in strategies(content, world)
    assert bot_for(game, usual_bot(game)).choose(game) in game.moves()
    assert list(text_for(game).position())


def test_a_world_that_is_not_registered_gets_nobody_else_s_bots(content):
    with pytest.raises(KeyError):
        strategies(content, "moon")


def test_only_the_night_of_a_week_has_a_slow_hint(content):
    game = recess.Game(content, "fair.easy-week", 1)
    bot = bot_for(game, "greedy")
    while game.state()["phase"] != "night":
        assert not hint_is_slow(game)
        game.apply(bot.choose(game))
    assert hint_is_slow(game)
