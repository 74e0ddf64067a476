"""What sets a reaction off, and in what order."""

import pytest

import recess
from recess.testing import colony, picture, play, turns

POST = "[bee.b]\nflies = false\nstings = false\n"


def game_with(reaction, drawing, more="", **level):
    return colony(drawing, f"{POST}[ant.a]\ncost = 0\narmor = 3\non.x = {{ {reaction} }}\n{more}", **level)


@pytest.mark.parametrize(
    ("reaction", "before", "after"),
    [
        ("when = 'turn', damage = 1", "a+b+b b", "a+b:2+b:2 b"),
        ("when = 'hurt', target = 'other', damage = 1", "a+b+bee", "a:2+b+bee:2"),
        ("when = 'hurt', target = 'other', damage = 'same'", "a:1+wasp", "wasp:1"),
        ("when = 'hurt', target = 'other', damage = 1, only = 'wasp'", "a+bee", "a:2+bee"),
        ("when = 'hurt', target = 'self', heal = 'same'", "a+wasp", "a+wasp"),
        ("when = 'hurt', target = 'self', heal = 9", "a:1+bee", "bee"),
        ("when = 'dies', target = 'self', heal = 2", "a:1+wasp", "a:2+wasp"),
        ("when = 'dies', target = 'self', becomes = 'wall'", "a:1+bee", "wall:1+bee"),
        ("when = 'dies', target = 'self', spawns = 'wall'", "a:1+bee", "wall+bee"),
        ("when = 'dies', reach = [0, 1], damage = 1", "a:1+bee b", "bee:2 b:2"),
        ("when = 'other-moves', reach = [1, 1], target = 'other', damage = 1", "a . bee bee", "a bee:2 bee ."),
        ("when = 'other-dies', side = 'friends', reach = [0, 1], target = 'self', heal = 1", "a:1 fire+bee", "a:2 ."),
        ("when = 'hurt', target = 'self', only = 'wasp', food = 1, heal = 9", "a+wasp a+bee", "a+wasp a:2+bee"),
        (
            "when = 'other-hurt', side = 'friends', reach = [0, 1], target = 'opponent', damage = 2",
            "a wall+bee",
            "a wall:3+bee:1",
        ),
        (
            "when = 'other-attacks', side = 'friends', reach = [-1, 0], target = 'opponent', damage = 1",
            "thrower a b",
            "thrower a b:1",
        ),
        ("when = 'healed', damage = 'same'", "medic a:1+b", "medic a:2+b:2"),
        ("when = 'turn-ends', damage = 1", "a bee", "a+bee:2 ."),
        ("when = 'turn', target = 'places', reach = [0, 3], only = 'empty', ground = 'water'", "a b . .", "a b ~ ~"),
        ("when = 'turn', target = 'places', reach = [1, 2], except = 'water', spawns = 'b'", "a ~ .", "a ~ b"),
        ("when = 'turn', target = 'places', reach = [1, 2], ground = 'water'", "a . . .", "a ~ ~ ."),
        ("when = 'turn', target = 'places', reach = [1, 2], pick = 'first', ground = 'water'", "a . .", "a ~ ."),
    ],
)
def test_a_reaction(reaction, before, after):
    assert turns(game_with(reaction, before)) == after


def test_places_can_be_chosen_in_each_tunnel():
    aim = "reach = [0, 2], tunnels = [0, 1], each-tunnel = true, pick = 'farthest'"
    game = game_with(f"when = 'turn', target = 'places', {aim}, ground = 'water'", "a . . / . . .")
    assert turns(game) == "a . ~ / . . ~"


def test_a_random_place_is_any_of_those_in_reach():
    game = game_with("when = 'turn', target = 'places', reach = [1, 2], pick = 'random', spawns = 'wall'", "a . .")
    assert {turns(game.clone(seed=seed)) for seed in range(12)} == {"a wall .", "a . wall"}


def test_arriving_is_at_once_and_so_is_being_removed():
    game = game_with("when = ['arrives', 'removed'], damage = 1", "b .")
    assert picture(play(game, "deploy a 0 0")) == "a+b:2 ."
    assert picture(play(game, "remove 0 0")) == "b:1 ."


def test_it_sees_others_arrive_within_its_aim():
    reaction = "when = 'other-arrives', reach = [0, 'unlimited'], target = 'other', damage = 1"
    game = game_with(reaction, "a . / . .", waves="[{ turn = 0, tunnel = 0 }, { turn = 0, tunnel = 1 }]")
    assert turns(game) == "a bee:2 / . bee"


def test_a_kill_and_an_attack_are_told_apart():
    strikes = "strikes = true\non.y = { when = 'kills', target = 'self', food = 10 }"
    game = game_with("when = 'attacks', target = 'self', food = 1", "a+b:2", strikes)
    assert [play(game, "end").state()["food"] for _ in range(3)] == [1, 12, 12]


def test_a_reaction_waits_until_the_attack_is_complete():
    mod = "[bee.b]\nflies = false\nstings = false\non.x = { when = 'hurt', target = 'other', damage = 9 }"
    assert turns(colony("ninja+b+b", mod)) == "b:2+b:2"


def test_two_who_hit_back_do_so_once_each():
    more = "[bee.bee]\non.x = { when = 'hurt', target = 'other', damage = 1 }"
    assert turns(game_with("when = 'hurt', target = 'other', damage = 1", "a+bee", more)) == "a:1+bee:2"


def test_a_long_chain_needs_no_deep_stack():
    mod = f"{POST}armor = 1\non.x = {{ when = 'dies', side = 'friends', pick = 'first', damage = 1 }}"
    assert turns(colony("thrower " + "+".join(["b"] * 1500), mod)) == "thrower ."


def test_one_that_spawns_itself_on_arriving_stops_at_the_limit_on_bees(monkeypatch):
    monkeypatch.setattr("recess.systems.colony.spawning.MOST_BEES", 40)
    mod = f"{POST}on.x = {{ when = 'arrives', target = 'self', spawns = 'b' }}"
    game = colony(". .", mod, waves="[{ turn = 0, bee = 'b' }]")
    assert turns(game).count("b") == 39  # The wave that is entering also counts as one to come.


def test_being_eaten_is_a_death_for_reactions_but_nothing_explodes():
    mod = f"{POST}explodes = true\non.x = {{ when = 'dies', target = 'other', damage = 1 }}"
    assert turns(colony("hungry:3+b", mod)) == "hungry:2"


def test_one_that_drowns_does_not_rise_again():
    flood = "[bee.c]\nlike = 'b'\non.y = { when = 'turn', target = 'places', ground = 'water' }"
    assert turns(game_with("when = 'dies', target = 'self', heal = 1", "a+c", flood)) == "~c"


def test_an_ant_does_not_rise_in_a_place_that_was_taken():
    heir = "on.a-first = { when = 'hurt', target = 'self', spawns = 'wall' }"
    assert turns(game_with("when = 'dies', target = 'self', heal = 1", "a:1+bee", heir)) == "wall+bee"


def test_a_bodyguard_takes_what_is_aimed_back_at_its_guest():
    mod = f"{POST}on.x = {{ when = 'hurt', target = 'other', damage = 1 }}"
    assert turns(colony("bodyguard+thrower b", mod)) == "bodyguard:1+thrower b:2"


@pytest.mark.parametrize("effect", ["stun = 1", "fright = 1"])
def test_a_bee_that_is_hindered_in_the_bees_own_phase_does_not_fly_on(effect):
    blast = f"explodes = {{ reach = [0, 3], damage = 0, {effect} }}"
    mod = f"[bee.bee]\nthrows-leaves.reach = [2, 2]\n[ant.harvester]\n{blast}"
    assert turns(colony("harvester . bee .", mod)) == ". . bee ."


def test_an_impostor_has_no_reactions():
    game = colony("queen . b", f"{POST}[ant.queen]\non.x = {{ when = 'arrives', reach = [0, 3], damage = 1 }}", food=9)
    assert picture(play(game, "deploy queen 0 1")) == "queen queen b"


def test_like_and_false_find_a_reaction_by_its_name():
    kin = "[ant.c]\nlike = 'a'\non.x.damage = { add = 1 }\n[ant.d]\nlike = 'a'\non.x = false"
    assert turns(game_with("when = 'turn', damage = 1", "a+b c+b d+b", kin)) == "a+b:2 c+b:1 d+b"


def test_a_crowd_of_watchers_is_held_to_the_limit_of_work(monkeypatch):
    monkeypatch.setattr("recess.engine.work.MOST_LOOKS", 2000)
    mod = "[bee.b]\non.x = { when = 'other-moves', side = 'friends', target = 'self', heal = 1 }"
    with pytest.raises(recess.ContentError, match=r'"on\.x" takes one turn past its limit'):
        colony(". " + "+".join(["b"] * 60), mod).apply("end")


def test_what_a_kill_has_left_over_can_go_on():
    reaction = "when = 'kills', reach = [0, 3], pick = 'first', damage = 'excess'"
    assert turns(game_with(reaction, "a b:3 b:9", "throws-leaves.damage = 5")) == "a . b:7"


def test_a_shield_can_send_back_what_it_stops():
    more = "resists = { percent = 100, uses = 1 }"
    assert turns(game_with("when = 'resists', target = 'other', damage = 'same'", "a+wasp", more), 2) == "a:1+wasp:1"


def test_a_wave_is_heard_once_however_many_enter():
    game = game_with(
        "when = 'wave', target = 'self', food = 1", "a . . .", waves="[{ turn = 1, count = 2 }, { turn = 1 }]"
    )
    assert [play(game, "end").state()["food"] for _ in range(3)] == [0, 1, 1]


def test_a_bee_hears_of_its_own_move():
    assert (
        turns(colony(". . bee", "[bee.bee]\non.x = { when = 'moves', target = 'self', damage = 1 }"), 2) == "bee:1 . ."
    )


@pytest.mark.parametrize(
    ("reaction", "before", "after"),
    [
        ("when = 'hurt', target = 'other', by = 'stings'", "a+bee", "a:2+bee:2"),
        ("when = 'hurt', target = 'other', by = 'leaves'", "a+bee", "a:2+bee"),
        ("when = 'dies', target = 'other', by = 'stings'", "a:1+bee", "bee:2"),
        ("when = 'other-dies', reach = [0, 9], target = 'self', by = 'eating'", "a hungry+b", "a:2 hungry"),
        ("when = 'other-dies', reach = [0, 9], target = 'self', by = 'eating'", "a thrower+b:1", "a thrower"),
        ("when = 'other-hurt', side = 'friends', target = 'opponent'", "a+bee", "a:2+bee"),
        ("when = 'other-hurt', side = 'friends', target = 'opponent', itself = true", "a+bee", "a:2+bee:2"),
    ],
)
def test_a_reaction_can_ask_what_attack_it_was_and_watch_its_owner(reaction, before, after):
    assert turns(game_with(f"{reaction}, damage = 1", before)) == after


def test_one_who_stops_hurrying_as_it_moves_has_no_further_action():
    mod = "[bee.b]\nhurries.actions = 3\non.x = { when = 'moves', target = 'self', becomes = 'bee' }"
    assert turns(colony(". . . b", mod)) == ". . bee ."


@pytest.mark.parametrize("when", ["'kills'", "'other-dies'"])
@pytest.mark.parametrize(("each_one", "food"), [("false", 1), ("true", 3)])
def test_a_reaction_can_run_for_each_of_several_deaths(when, each_one, food):
    reaction = f"when = {when}, each-one = {each_one}, target = 'self', food = 1"
    assert play(game_with(reaction, "a+b:1+b:1+b:1", "strikes = true"), "end").state()["food"] == food


def test_two_who_answer_each_one_still_come_to_an_end():
    reaction = "when = 'hurt', each-one = true, target = 'other', damage = 1"
    assert turns(game_with(reaction, "a+c", f"[bee.c]\narmor = 9\non.x = {{ {reaction} }}")) == "a:1+c:8"
