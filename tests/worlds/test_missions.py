import recess
from recess.testing import load_mod, picture, play, refusal


def level(keys, seed=1):
    return recess.Game(load_mod(f"[colony.x]\ntunnels = 1\nlength = 3\n{keys}"), "colony.x", seed)


def test_a_hand_is_free_and_each_card_is_used_once():
    game = play(
        level("hand = ['wall', 'fire', 'wall']\nwaves = 'test'"), "deploy wall 0 0", "deploy wall 0 1", "remove 0 1"
    )
    assert refusal(game, "deploy wall 0 1") == "Your hand has no Wall left."
    assert "no ant" in refusal(game, "deploy thrower 0 1")
    assert game.state()["cards"] == [
        {"kind": "wall", "cost": 0, "left": 0, "ready_in": 0},
        {"kind": "fire", "cost": 0, "left": 1, "ready_in": 0},
    ]


def test_placed_ants_cost_nothing_and_a_placed_queen_is_the_true_one():
    game = level("food = 0\nwaves = 'test'\nplaced = [{ ant = 'queen', place = 1 }, { ant = 'bodyguard', place = 1 }]")
    assert picture(game) == ". bodyguard+queen ."
    assert "true queen" in refusal(play(game, "remove 0 1"), "remove 0 1")


def test_a_challenge_counts_deaths_and_not_removals():
    game = level("food = 9\nwaves = [{ turn = 0 }]\nchallenge = { turns = 9, spend = 3, deploys = 2, losses = 0 }")
    challenge = play(game, "deploy harvester 0 0", "remove 0 0", "deploy harvester 0 2", "end", "end").state()[
        "challenge"
    ]
    assert challenge["counts"] == {"turns": [2, 9], "spend": [4, 3], "deploys": [2, 2], "losses": [1, 0]}
    assert challenge["excess"] == 2


def test_a_prompt_waits_for_its_deploy_and_ends_with_its_turn():
    wall = "deploy = { ant = 'wall', place = 0 }"
    game = level(
        f"food = 9\nwaves = 'test'\nprompts = [{{ say = 'a', {wall} }}, {{ say = 'b', {wall} }}, {{ say = 'c' }}]"
    )
    said = [
        game.state()["prompt"],
        *(play(game, move).state()["prompt"] for move in ("deploy wall 0 1", "deploy wall 0 2", "end")),
    ]
    assert [prompt and prompt["say"] for prompt in said] == ["a", "b", "c", None]


def test_an_endless_hive_grows_is_never_beaten_and_keeps_its_preview():
    mod = "[ant.thrower]\nstrikes = { damage = 1000000, reach = [0, 9] }\n"
    game = recess.Game(
        load_mod(mod),
        "colony.endless",
        1,
        {"placed": [{"ant": "thrower", "tunnel": n, "place": 0} for n in range(3)], "endless": {"bees": ["bee"]}},
    )
    armor = []
    for _ in range(60):
        promised = [wave for wave in game.state()["waves"] if wave["turn"] == game.turn]
        bees = play(game, "end").state()["bees"]
        assert len(bees) == sum(wave["count"] for wave in promised) <= 24
        armor += [sum(bee["armor"] for bee in bees)] * bool(bees)
    assert game.outcome is None and armor[-1] > 10 * armor[1]


def test_a_clone_with_other_luck_does_not_know_the_waves_beyond_the_preview(content):
    game = recess.Game(content, "colony.endless", 1)
    futures = {str(play(game.clone(seed), *["end"] * 6).state()["waves"]) for seed in range(5)}
    assert len(futures) > 1
