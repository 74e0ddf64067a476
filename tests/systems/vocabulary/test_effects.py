"""What an attack or a reaction does."""

import pytest

from recess.testing import colony, picture, play, turns

POST = "[bee.b]\nflies = false\nstings = false\n"


def game_with(keys, drawing, **level):
    return colony(drawing, f"{POST}[ant.a]\ncost = 1\narmor = 3\nthrows-leaves = {{ {keys} }}", **level)


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("damage = 0, side = 'friends', heal = 2", "a wall:1", "a wall:3"),
        ("damage = 0, side = 'friends', heal = 9", "a wall:1", "a wall"),
        ("pushes.places = 2", "a b . . .", "a . . b:2 ."),
        ("pushes.places = 9", "a b .", "a . b:2"),
        ("pushes.places = -9", ". a . b", "b:2 a . ."),
        ("pushes.tunnels = -1", "a b / . .", "a . / . b:2"),
        ("pushes.tunnels = 1", "a b", "a b:2"),
        ("side = 'friends', pushes.places = 3", "a wall . wall .", "a . wall:3 wall ."),
        ("side = 'friends', pushes.tunnels = 1", "a wall / . wall", "a wall:3 / . wall"),
        ("side = 'friends', pushes.places = 1", "a wall ~", "a wall:3 ~"),
        ("spawns = 'wall'", "a b .", "a wall+b:2 ."),
        ("spawns = 'wall', count = 3", "a+b . .", "a+b:2 wall wall"),
        ("spawns = 'b'", "a b:1", "a b"),
        ("becomes = 'wall'", "a:2 b", "wall:3 b:2"),
        ("becomes = 'harvester'", "a:1 b", "harvester b:2"),
        ("becomes = 'queen'", "a b", "a b:2"),
        ("becomes = 'b'", "a:2 b", "b:2 b:2"),
        ("transforms = 'wall'", "a b", "a wall:3"),
        ("transforms = 'wall'", "a+b", "a"),
        ("pushes.toward = 'fewest-bees'", ". b / a b / . .", ". b / a . / . b:2"),
        ("pushes = { toward = 'most-ants', tunnels = 1 }", "a b / . . / wall .", "a . / . b:2 / wall ."),
        ("pushes.toward = 'random'", "a b / . .", "a . / . b:2"),
        ("swaps = true", "a . b", "b:2 . a"),
        ("swaps = true, side = 'friends'", "a . wall", "wall:3 . a"),
        ("swaps = true", "a ~b", "a ~b:2"),
        ("spawns = 'same', spawn-armor = 1", "a b", "a b:2+b:1"),
        ("spawns = 'fallen'", "a b", "a b:2"),
        ("side = 'friends', becomes = 'same'", "a wall", "wall wall:3"),
        ("side = 'friends', transforms = 'same'", "a wall", "a a:2"),
        ("dies = true", "a b", ". b:2"),
        ("dies = true", "a .", "a ."),
        ("ground = 'water'", "a wall+b", "a ~b:2"),
    ],
)
def test_an_effect(keys, before, after):
    assert turns(game_with(keys, before)) == after


@pytest.mark.parametrize(("keys", "food"), [("food = 2, pick = 'all'", 7), ("food = -2", 1), ("food = -9", 0)])
def test_food_is_for_each_target_and_never_below_nothing(keys, food):
    assert play(game_with(keys, "a b b:1", food=3), "end").state()["food"] == food


def test_hearts_stay_within_what_the_level_gave():
    assert play(game_with("hearts = 1", "a b", level="hearts = 2"), "end").state()["hearts"] == 2
    assert play(game_with("hearts = -1", "a b", level="hearts = 2"), "end").state()["hearts"] == 1
    assert play(game_with("hearts = -1", "a b"), "end").outcome == "lost"


def test_one_of_several_kinds_is_drawn():
    game = game_with("becomes = ['wall', 'tank']", "a b")
    assert {turns(game.clone(seed=seed)) for seed in range(12)} == {"wall b:2", "tank b:2"}


def test_a_guest_cannot_become_a_second_container():
    assert turns(game_with("becomes = 'tank'", "bodyguard+a b")) == "bodyguard+a b:2"


def test_being_spent_sets_nothing_off_and_is_no_loss():
    mod = f"{POST}[ant.fire]\nstrikes = {{ dies = true }}\non.last = {{ when = 'dies', damage = 1 }}"
    game = colony("fire+b:9", mod, level="challenge.losses = 0")
    assert turns(game) == "b:8"
    assert game.state()["challenge"]["excess"] == 0


def test_the_true_queen_is_not_pushed_changed_or_spent():
    mod = "[bee.b]\nflies = false\nthrows-leaves = { pushes.places = -1, transforms = 'wall' }"
    assert turns(colony(". queen b:9", f"{mod}\n[ant.queen]\nthrows-leaves.dies = true")) == ". queen b:8"


def test_one_that_is_immune_to_pushes_can_still_move_itself():
    mod = f"{POST}immune.to = 'pushes'\non.hop = {{ when = 'turn', target = 'self', pushes.tunnels = 1 }}\n"
    game = colony("thrower b . / . . .", f"{mod}[ant.thrower]\nthrows-leaves.pushes.places = 1")
    assert turns(game) == "thrower . . / . b:2 ."


def test_a_bee_that_is_pushed_onto_the_true_queen_wins():
    game = colony("queen a b:9", f"{POST}[ant.a]\ncost = 1\nthrows-leaves.pushes.places = -2")
    assert play(game, "end").outcome == "lost"


def test_spawns_stop_at_the_limit_on_bees(monkeypatch):
    monkeypatch.setattr("recess.systems.colony.spawning.MOST_BEES", 6)
    game = colony("b .", f"{POST}on.twin = {{ when = 'turn', target = 'self', spawns = 'b' }}")
    assert picture(play(game, *["end"] * 5)) == "b+b+b+b+b ."  # The sixth is still in the hive.


def test_one_who_moves_itself_stays_in_the_best_tunnel():
    mod = f"{POST}on.x = {{ when = 'turn', target = 'self', pushes.toward = 'fewest-ants' }}"
    assert turns(colony("wall b / . b", mod), 3) == "wall . / . b+b"


def test_the_latest_of_the_fallen_is_raised_once():
    mod = (
        f"{POST}on.x = {{ when = 'turn', target = 'self', spawns = 'fallen', spawn-armor = 2 }}\n[bee.c]\nflies = false"
    )
    assert turns(colony("hungry+c . b", mod), 3) == "hungry . b+c:2"


def test_one_that_a_wave_made_tough_stays_so_when_it_becomes_another():
    mod = f"{POST}on.x = {{ when = 'turn', target = 'self', becomes = 'swarm' }}"
    assert turns(colony(". .", mod, waves="[{ turn = 0, bee = 'b', armor = 6 }]"), 2).count("swarm:8") == 1


def test_all_statuses_can_be_cured_at_once():
    mod = f"""{POST}[status.odd]
    [ant.thrower]
    throws-leaves = {{ stun = 5, slow = 5, gives = "odd" }}
    [ant.a]
    cost = 1
    throws-leaves = {{ damage = 0, cures = "All", after = 1 }}
    """
    game = play(colony("thrower a b:9", mod), "end")
    assert set(game.state()["bees"][0]["statuses"]) == {"stun", "slow", "odd"}
    assert play(game, "end").state()["bees"][0]["statuses"] == {}


def test_one_who_is_readied_need_not_wait():
    mod = f"""{POST}[ant.thrower]
    throws-leaves.every = 9
    [ant.wall]
    on.x = {{ when = "turn", side = "friends", reach = [1, 1], every = 2, readies = true }}
    """
    assert turns(colony("wall thrower b:9 / . thrower b:9", mod), 5) == "wall thrower b:6 / . thrower b:8"


@pytest.mark.parametrize("care", ["heals.reach = [1, 2]", "throws-leaves = { side = 'friends', damage = 0, heal = 1 }"])
def test_nothing_heals_one_who_is_immune_to_healing(care):
    mod = f"[ant.wall]\nimmune.to = 'healing'\n[ant.a]\ncost = 1\n{care}"
    assert turns(colony("a wall:1", mod)) == "a wall:1"
    assert turns(colony("a wall:1", mod.replace("healing", "slow"))) == "a wall:2"


def test_a_percentage_scales_the_hit_and_its_splash():
    game = game_with("damage = 3, splash = { damage = 1, reach = [0, 1] }, damage-percent = 250", "a b:9 b:9")
    assert turns(game) == "a b:2 b:7"


@pytest.mark.parametrize(
    "keys",
    [
        "target = 'places', ground = 'water'",
        "target = 'self', ground = 'water'",
        "target = 'places', spawns = 'wall', count = 3",
        "target = 'self', becomes = 'wall'",
        "reach = [-9, 9], tunnels = [-1, 1], swaps = true",
    ],
)
def test_no_ground_and_no_ant_gets_into_the_queen_s_chamber(keys):
    game = colony("b . wall", f"[bee.b]\non.step = {{ when = 'moves', {keys} }}")
    play(game, "end")
    state = game.state()
    assert state["outcome"] == "lost"
    assert state["ground"] == []
    assert [(ant["tunnel"], ant["place"]) for ant in state["ants"]] == [(0, 2)]
