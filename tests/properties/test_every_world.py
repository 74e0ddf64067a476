"""What holds in every world, for any content and any moves. `--thorough` tries thirty times as many.

Hypothesis draws the same games on every run, and shrinks one that fails to the least TOML and the fewest choices.
"""

import json
import pickle
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, note, reject, settings
from hypothesis import strategies as st

import recess
from recess.bots import bot_for, strategies
from recess.bots.hints import hint_for, hint_is_slow
from recess.saves.save_file import Recorder, SaveFile, session_from
from recess.saves.session import Session
from recess.terminal import text_for
from recess.testing import load_mod, refusal
from tests.properties.levels import MODS

GAMES = {"colony": 1000, "yard": 400, "mountain": 360, "fair": 160}
ONCE_FAILED = sorted(Path(__file__).with_name("once_failed").glob("*.toml"))
NEAR_MISSES = [
    *("north", "south", "east", "west", "wait", "end", "next", "climb 0", "climb 2", "enter Room 2", "enter Summit"),
    *("deploy m0 0 0", "deploy m1 0 1", "deploy m2 2 5", "remove 0 0", "recruit m1", "fit m0 m0", "unfit m1 m0", ""),
    *("evict 0 0", "swap 0", "leave", "attend 2", "be m1", "buy sticker m0", "sell m0", "peel m1", "restock"),
]


def start(world, mod, seed):
    try:
        return recess.Game(load_mod(mod), f"{world}.x", seed)
    except recess.ContentError as error:
        if "open a way" in str(error):  # A hedge has shut something in.
            reject()
        raise


def some_move(game, rng):
    """Often enough toward the end that every part of a game is seen."""
    stage, moves = game.stage(), game.moves()
    if stage.world == "yard" and not stage.outcome and rng.random() < 0.7:
        return bot_for(stage, "nearest").choose(stage)
    return moves[-1] if rng.random() < 0.3 else rng.choice(moves)


def can_be_there(content, state, ant):
    """A status may have taught it to swim, and no flood drowns the true queen."""
    kind = content.ants[ant["kind"]]
    is_wet = state["map"][ant["tunnel"]][ant["place"]] == "~"
    return not is_wet or kind.watersafe or "water" in kind.deploying.on or ant["stacks"] or "crowned" in ant["marks"]


def check_bounds(game):
    state = game.state()
    assert json.loads(json.dumps(state)) == state
    if game.world == "colony":
        assert state["food"] >= 0
        assert all(0 < insect["armor"] <= insect["full_armor"] for insect in state["ants"] + state["bees"])
        places = [(ant["tunnel"], ant["place"], "container" in ant["marks"]) for ant in state["ants"]]
        assert len(set(places)) == len(places)
        assert all(can_be_there(game.content, state, ant) for ant in state["ants"])
        assert 0 <= state.get("hearts", 0) <= (game.definition.hearts or 0)
        assert all(status in insect["statuses"] for insect in state["ants"] for status in insect["stacks"])
    elif game.world == "yard":
        cells = [
            (each["row"], each["col"]) for each in (*state["classmates"], state["teacher"]) if each["row"] is not None
        ]
        assert len(set(cells)) == len(cells) and all(state["ground"][row][col] in ".:SD" for row, col in cells)
        for classmate in state["classmates"]:
            assert len(classmate["pockets"]) <= classmate["capacity"]
            assert classmate["iq"] >= 1 and 25 <= classmate["speed"] <= 400
    elif game.world == "mountain":
        lit = {room["name"] for room in state["rooms"] if room.get("lit")}
        assert len(set(state["visited"])) == game.turn + 1 and set(state["path"]) <= {*state["visited"], *lit}
    elif game.definition.term:
        assert 0 <= state["hearts"] <= state["full_hearts"] and state["food"] >= 0 and state["money"] >= 0
        if state["stage"]:
            check_bounds(game.stage())
    else:
        assert 0 <= state["hearts"] <= game.definition.hearts and state["food"] >= 0
        assert all(len(ant["gear"]) <= game.definition.slots for ant in state["ants"])
        if state["phase"] != "recess":
            owned = len(state["stash"]) + sum(len(ant["gear"]) for ant in state["ants"])
            assert owned == sum(len(page["kept"]) - bool(page["taken"]) for page in state["diary"])
        if state["stage"]:
            check_bounds(game.stage())


def check_a_game(game, rng):
    session = Session(game)
    text = text_for(game)
    twins = []
    while not game.outcome and session.at < 150:
        moves = game.moves()
        wrong = rng.choice(NEAR_MISSES)
        if wrong not in moves:
            assert refusal(game, wrong)
        if rng.random() < 0.1:
            for move in rng.sample(moves, min(8, len(moves))):
                game.clone().apply(move)
            assert list(text.position())
            assert hint_is_slow(game) or hint_for(game).moves[0] in moves
        if session.at and rng.random() < 0.1:
            at = session.at
            save = SaveFile.model_validate_json(json.dumps(Recorder(game).document(session)))
            twins = [game.clone(), session_from(save, Path("save"), resume=True).game]
            session.undo()
            session.seek(at)
        move = some_move(game, rng)
        with suppress(recess.IllegalMove):  # The prompt warns of an expedition's last drop.
            text.moves_for(move)
        events = session.play(move)
        assert all(text.describe_events(events))
        assert all((twin.apply(move), twin.state()) == (events, session.state) for twin in twins)
        check_bounds(game)
    assert list(text.closing()) or game.world == "mountain"
    assert pickle.loads(pickle.dumps(game)).state() == game.state()


def check_the_bots(first):
    for name in strategies(first.content, first.world):
        game = first.clone()
        bot = bot_for(game, name, effort=0.005)
        while not game.outcome and len(game.history) < 20_000:
            game.apply(bot.choose(game))
        assert game.outcome and game.moves() == [], name


@pytest.fixture
def examples(request, world):
    return settings(max_examples=GAMES[world] // (1 if request.config.getoption("--thorough") else 30))


@pytest.mark.parametrize("world", GAMES)
def test_any_game_keeps_to_the_rules_and_can_be_undone_cloned_and_saved(world, examples):
    @examples
    @given(MODS[world], st.integers(0, 999), st.randoms(use_true_random=False))
    def check(mod, seed, rng):
        game = start(world, mod, seed)
        try:
            check_a_game(game, rng)
        finally:
            note(f"Moves: {game.history}")

    check()


@pytest.mark.parametrize("world", GAMES)
def test_every_bot_finishes(world, examples):
    @examples
    @given(MODS[world], st.integers(0, 999))
    def check(mod, seed):
        check_the_bots(start(world, mod, seed))

    check()


@pytest.mark.parametrize("file", ONCE_FAILED, ids=lambda file: file.stem)
def test_a_game_that_once_failed(file):
    """Each file is named after its world and its seed."""
    world, seed = file.stem.split("-")
    game = start(world, file, int(seed))
    check_the_bots(game)
    check_a_game(game, random.Random(seed))
