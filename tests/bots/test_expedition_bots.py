from itertools import pairwise
from statistics import fmean

import pytest

import recess
from recess.bots import bot_for
from recess.bots.hints import hint_for
from recess.bots.mountain.race import race
from tests.campaign.solutions import played
from tools.expeditions import HUNTERS, hunt


@pytest.fixture(scope="module")
def games(content):
    return [recess.Game(content, "mountain.year-tuesday", seed) for seed in range(30)]


def endings(games, hunter):
    ended = [game.clone() for game in games]
    for game in ended:
        hunt(game, HUNTERS[hunter])
    return {game.state()["expedition"]["ending"] for game in ended}


def test_none_meets_a_wumpus_stubborn_never_leaves_and_casual_never_runs_dry(games):
    assert endings(games, "thrifty") - {"dry"} == endings(games, "casual") == {"scales", "left"}
    assert endings(games, "stubborn") == {"scales", "dry"}


def test_the_hint_gambles_the_last_drop_only_where_no_hearts_are_at_stake(content):
    def reasons(rescue):
        for seed in range(200):
            game = recess.Game(content, "mountain.year-monday", seed, {"expedition": {"oil": 4, "rescue": rescue}})
            while not game.outcome:
                hint = hint_for(game)
                yield hint.why
                game.apply(hint.moves[0])

    assert any("little to lose" in why for why in reasons(0))
    cautious = " ".join(reasons(2))
    assert "little to lose" not in cautious and "not worth the bag and 2 hearts" in cautious


def test_thrifty_brings_home_the_most(games):
    points = {name: fmean(hunt(game.clone(), step).points for game in games) for name, step in HUNTERS.items()}
    assert points["thrifty"] > points["stubborn"] > points["casual"]


def test_the_hint_is_the_logic_hunter_s_move_and_says_why(games):
    reasons = ""
    for game in map(recess.Game.clone, games):
        while not game.outcome:
            hint = hint_for(game)
            assert hint.moves == [bot_for(game, "logic").choose(game)]
            reasons += hint.why
            game.apply(hint.moves[0])
    for words in ("Shoot the Wumpus", "Wumpus is dead", "pays for its oil", "Leave. This is"):
        assert words in reasons


def test_an_arrow_probes_where_a_detour_would_burn_oil_and_the_miss_is_then_the_proof(content):
    reasons = []
    for seed in range(30):
        game = recess.Game(content, "mountain.expedition", seed, {"expedition": {"oil": 30, "finds": []}})
        while not game.outcome:
            hint = hint_for(game)
            reasons.append(hint.why)
            game.apply(hint.moves[0])
    assert any(
        "a detour would burn oil" in why and "an arrow found no Wumpus" in then for why, then in pairwise(reasons)
    )


def test_blind_hunters_only_enter(games):
    for hunter in ("stack", "queue", "random"):
        game = games[0].clone()
        assert all(move.startswith("enter ") for move in played(game, bot_for(game, hunter).choose).history)
    assert all(run.outcome for run in race(games[0]))
