"""Every registered world has the parts that live above the rules."""

import pytest

import recess
from recess.bots import bot_for, strategies, usual_bot
from recess.bots.hints import hint_for, hint_is_slow
from recess.content.definitions import LEVEL_KINDS
from recess.terminal import text_for
from recess.testing import play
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


def test_in_a_week_the_hints_that_try_things_out_are_slow(content):
    game = recess.Game(content, "fair.easy-week", 1)
    bot = bot_for(game, "greedy")
    slow = set()
    while game.state()["day"] == 0:
        if hint_is_slow(game):
            slow.add(game.state()["phase"])
        game.apply(bot.choose(game))
    assert slow == {"recess", "trailhead", "recruiting", "workbench", "night"}


def test_only_the_first_hint_of_a_week_s_recess_is_slow(content):
    game = play(recess.Game(content, "fair.easy-week", 1), "next")
    hint = hint_for(game)
    assert not hint_is_slow(play(game, *hint.moves), hint.plan)
