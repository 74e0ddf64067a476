import copy
import gc
import json
import pickle
import random
import subprocess
import sys

import esper
import pytest

import recess
from recess.bots import bot_for, usual_bot
from recess.testing import play

LEVELS = ["colony.sandbox", "yard.classic", "mountain.tertiary", "fair.week", "fair.year-3"]


def wander(game, seed, moves):
    rng = random.Random(seed)
    for _ in range(moves):
        if not game.outcome:
            game.apply("end" if game.world == "colony" and rng.random() < 0.3 else rng.choice(game.moves()))
    return game


def pickled(game):
    return pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("level", [*LEVELS, "yard.hole-in-the-fence", "mountain.wild"])
@pytest.mark.parametrize("copied", [recess.Game.clone, copy.copy, copy.deepcopy, pickled])
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(content, level, copied):
    game = wander(recess.Game(content, level, seed=2), 1, 3)
    before = game.state()
    future = wander(copied(game), 2, 150).state()
    gc.collect()
    recess.Game(content, "colony.test")  # This is when the copy's esper world is deleted.
    assert game.state() == before
    assert wander(game, 2, 150).state() == future


def test_a_pickled_game_goes_on_in_another_process(content):
    game = wander(recess.Game(content, "fair.week", seed=2), 1, 20)
    code = "import json, pickle, sys; game = pickle.load(sys.stdin.buffer)\n"
    code += "game.apply(game.moves()[0]); print(json.dumps(game.state()))"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(game))
    assert json.loads(printed) == play(game, game.moves()[0]).state()


@pytest.mark.parametrize("level", LEVELS)
def test_the_caller_s_esper_world_stays_current_and_untouched(content, level, callers_world):
    mine = esper.create_entity(1.5)
    game = wander(recess.Game(content, level, seed=2), 1, 30)
    with pytest.raises(recess.IllegalMove):
        game.apply("nonsense")
    game._restore(game._snapshot())
    before = pickled(game).state()
    assert game.spectating in (True, False)
    assert (esper.current_world, esper.get_component(float)) == (callers_world, [(mine, 1.5)])
    assert list(esper.get_entities()) == [mine]
    esper.clear_database()
    assert game.state() == before


@pytest.fixture
def callers_world():
    esper.switch_world("mine")
    yield "mine"
    esper.switch_world("default")
    esper.delete_world("mine")


@pytest.mark.parametrize("level", LEVELS)
def test_a_snapshot_is_complete_json(content, level):
    game, other = wander(recess.Game(content, level, seed=2), 1, 40), recess.Game(content, level, seed=99)
    other._restore(json.loads(json.dumps(game._snapshot())))
    assert wander(other, 2, 150).state() == wander(game, 2, 150).state()


@pytest.mark.parametrize("level", LEVELS)
def test_a_state_is_plain_json_and_the_caller_s_own(content, level):
    game = wander(recess.Game(content, level, seed=2), 1, 8)
    state = game.state()
    expected = json.loads(json.dumps(state))
    for value in state.values():
        if isinstance(value, list):
            value.clear()
    assert game.state() == expected


def test_games_can_be_interleaved(content):
    alone, together = ([recess.Game(content, level, seed=5) for level in LEVELS] for _ in range(2))
    for game in alone:
        for step in range(20):
            wander(game, step, 1)
    for step in range(20):
        for game in together:
            wander(game, step, 1)
    assert [game.state() for game in together] == [game.state() for game in alone]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_s_choices_spend_none_of_the_game_s_luck(content, level):
    game = recess.Game(content, level, seed=3)
    bot = bot_for(game, "random")
    while not game.outcome and game.turn < 80:
        game.apply(bot.choose(game))
    assert play(recess.Game(content, level, seed=3), *game.history).state() == game.state()


def test_dropped_games_free_their_worlds(content):
    gc.collect()
    recess.Game(content, "colony.test")
    before = len(esper.list_worlds())
    for _ in range(50):
        recess.Game(content, "colony.test").clone()
    assert len(esper.list_worlds()) <= before + 2


def test_importing_recess_loads_no_graphics():
    code = "import sys, recess.cli; print({'arcade', 'pyglet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("level", recess.load().titles())
def test_every_level_is_finished_by_its_usual_bot(content, level):
    game = recess.Game(content, level, seed=1)
    bot = bot_for(game, usual_bot(game))
    while not game.outcome:
        game.apply(bot.choose(game))
    assert game.state()["outcome"] == game.outcome and game.moves() == []


def test_every_built_in_thing_is_created_and_played(content):
    for ant in content.ants:
        for bee in content.bees:
            overrides = {"tunnels": 1, "length": 5, "food": 10, "ants": [ant], "waves": [{"turn": 0, "bee": bee}]}
            game = recess.Game(content, "colony.test", 1, overrides)
            assert game.apply(f"deploy {ant} 0 1")[0].kind == ant
            game.apply("end")
            assert [insect["kind"] for insect in game.state()["bees"]] == [bee]
            for _ in range(6):
                if not game.outcome:
                    game.apply("end")
    for item in content.trash:
        overrides = {"map": "HDCT", "classmates": ["ralph"], "trash": [item]}
        assert [event.kind for event in recess.Game(content, "yard.classic", 1, overrides).apply("east")[1:2]] == [item]
    for hunter in content.hunters:
        game = recess.Game(content, "mountain.binary", 1, {"hunter": hunter})
        assert bot_for(game, usual_bot(game)).choose(game) in game.moves()
