"""What holds in every world, for any content and any moves. `--thorough` tries twenty times as many."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest

import recess
from recess.bots import bot_for, strategies
from recess.bots.hints import hint_for, hint_is_slow
from recess.saves.save_file import Recorder, SaveFile, session_from
from recess.saves.session import Session
from recess.terminal import text_for
from tests.drawn import loaded, refusal
from tests.properties.random_content import LEVELS

GAMES = {"colony": 40, "yard": 20, "mountain": 12, "fair": 8}
ONCE_FAILED = {("fair", 75)}
NEAR_MISSES = [
    *("north", "south", "east", "west", "wait", "end", "next", "climb 0", "climb 2", "enter Room 2", "enter Summit"),
    *("deploy m0 0 0", "deploy m1 0 1", "deploy m2 2 5", "remove 0 0", "recruit m1", "fit m0 m0", "unfit m1 m0", ""),
]


def pytest_generate_tests(metafunc):
    times = 20 if metafunc.config.getoption("--thorough") else 1
    games = {(world, seed) for world in GAMES for seed in range(GAMES[world] * times)}
    metafunc.parametrize(("world", "seed"), sorted(games | ONCE_FAILED))


@pytest.fixture
def start(world, seed):
    rng = random.Random(f"{world} {seed}")
    while True:
        with suppress(recess.ContentError):  # A random hedge can shut something in.
            toml = LEVELS[world](rng)
            return recess.Game(loaded(toml), f"{world}.x", seed), rng
        assert "#" in toml, toml


def some_move(game, rng):
    """Often enough toward the end that every part of a game is seen."""
    stage, moves = game.stage(), game.moves()
    if stage.world == "yard" and not stage.outcome and rng.random() < 0.7:
        return bot_for(stage, "nearest").choose(stage)
    return moves[-1] if rng.random() < 0.3 else rng.choice(moves)


def check_bounds(game):
    state = game.state()
    assert json.loads(json.dumps(state)) == state
    if game.world == "colony":
        assert state["food"] >= 0
        assert all(0 < insect["armor"] <= insect["full_armor"] for insect in state["ants"] + state["bees"])
        places = [(ant["tunnel"], ant["place"], "container" in ant["marks"]) for ant in state["ants"]]
        assert len(set(places)) == len(places)
        wet = [ant for ant in state["ants"] if state["map"][ant["tunnel"]][ant["place"]] == "~"]
        assert all(game.content.ants[ant["kind"]].watersafe for ant in wet)
    elif game.world == "yard":
        cells = [
            (each["row"], each["col"]) for each in (*state["classmates"], state["teacher"]) if each["row"] is not None
        ]
        assert len(set(cells)) == len(cells) and all(state["ground"][row][col] in ".:SD" for row, col in cells)
        for classmate in state["classmates"]:
            assert len(classmate["pockets"]) <= classmate["capacity"]
            assert classmate["iq"] >= 1 and 25 <= classmate["speed"] <= 400
    elif game.world == "mountain":
        assert len(set(state["visited"])) == game.turn + 1 and set(state["path"]) <= set(state["visited"])
    else:
        assert 0 <= state["hearts"] <= game.definition.hearts and state["food"] >= 0
        assert all(len(ant["gear"]) <= game.definition.slots for ant in state["ants"])
        if state["phase"] != "recess":
            owned = len(state["stash"]) + sum(len(ant["gear"]) for ant in state["ants"])
            assert owned == sum(len(page["kept"]) - bool(page["taken"]) for page in state["diary"])
        if state["stage"]:
            check_bounds(game.stage())


def test_any_game_keeps_to_the_rules_and_can_be_undone_cloned_and_saved(start):
    game, rng = start
    session, text, twins = Session(game), text_for(game), []
    while not game.outcome and session.at < 150:
        moves = game.moves()
        if (wrong := rng.choice(NEAR_MISSES)) not in moves:
            assert refusal(game, wrong)
        if rng.random() < 0.1:
            for move in rng.sample(moves, min(8, len(moves))):
                game.clone().apply(move)
            assert list(text.position())
            assert hint_is_slow(game) or hint_for(game).moves[0] in moves
        if rng.random() < 0.1 and (at := session.at):
            save = SaveFile.model_validate_json(json.dumps(Recorder(game).document(session)))
            twins = [game.clone(), session_from(save, Path("save"), resume=True).game]
            session.undo()
            session.seek(at)
        move = some_move(game, rng)
        events = session.play(move)
        assert all((twin.apply(move), twin.state()) == (events, session.state) for twin in twins)
        check_bounds(game)
    assert list(text.closing()) or game.world == "mountain"


def test_every_bot_finishes(start):
    first, _ = start
    for name in strategies(first.content, first.world):
        game = first.clone()
        bot = bot_for(game, name, effort=0.005)
        while not game.outcome and len(game.history) < 20_000:
            game.apply(bot.choose(game))
        assert game.outcome and game.moves() == [], name
