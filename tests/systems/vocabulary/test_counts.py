"""Abilities that go by how things stand."""

from itertools import pairwise

import pytest

from recess.testing import colony, play, turns

POST = "[bee.b]\nflies = false\nstings = false\narmor = 20\n[ground.mud]\n"


def game_with(keys, drawing, more="", **level):
    return colony(drawing, f"{POST}[ant.a]\ncost = 5\narmor = 4\nthrows-leaves = {{ {keys} }}\n{more}", **level)


def damage_by_turn(game, count):
    armor = [game.state()["bees"][0]["armor"], *(play(game, "end").state()["bees"][0]["armor"] for _ in range(count))]
    return [before - after for before, after in pairwise(armor)]


@pytest.mark.parametrize(
    ("each", "drawing", "damage"),
    [
        ("of = 'friends'", "wall a b / wall . .", [3]),
        ("of = 'friends', reach = [-1, 1]", "wall a b / wall . .", [2]),
        ("of = 'friends', tunnels = [1, 1]", "wall a b / wall . wall", [3]),
        ("of = 'friends', only = 'fire'", "wall fire a b", [2]),
        ("of = 'enemies'", "a b . / . b b", [4]),
        ("of = 'kin'", "wall a b / a . .", [2]),
        ("of = 'ground', only = 'mud'", "[mud]a [mud] b", [3]),
        ("of = 'food', by = 3", "a b", [3]),
        ("of = 'food', most = 4", "a b", [5]),
        ("of = 'turns'", "a b", [1, 2, 3]),
        ("of = 'actions', by = 2", "a b", [1, 1, 2]),
        ("of = 'armor'", "a:3 b", [4]),
        ("of = 'lost-armor'", "a:1 b", [4]),
        ("of = 'target-armor', by = 2", "a b", [11, 5]),
        ("of = 'target-lost-armor'", "a b", [1, 2, 4]),
        ("of = 'distance'", "a . . b", [4]),
        ("of = 'streak', most = 2", "a b", [1, 2, 3, 3]),
    ],
)
def test_damage_for_each(each, drawing, damage):
    game = game_with(f"for-each = {{ {each}, damage = 1 }}", drawing, food=7)
    assert damage_by_turn(game, len(damage)) == damage


def test_a_streak_ends_with_its_target_and_the_fallen_are_counted():
    assert turns(game_with("for-each = { of = 'streak', damage = 1 }", "a b:3 b"), 3) == "a . b:19"
    assert turns(game_with("for-each = { of = 'fallen-enemies', damage = 2 }", "a b:1 b"), 2) == "a . b:17"


def test_one_who_revives_is_not_among_the_fallen():
    more = "[bee.c]\nlike = 'b'\non.x = { when = 'dies', target = 'self', heal = 9 }"
    assert turns(game_with("for-each = { of = 'fallen-enemies', damage = 2 }", "a c:1", more), 2) == "a c:8"


def test_stacks_are_counted_on_the_target_and_on_itself():
    status = "[status.s]\nstacks = 9"
    game = game_with("gives = 's', for-each = { of = 'target-stacks', only = 's', damage = 1 }", "a b", status)
    assert damage_by_turn(game, 3) == [1, 2, 3]
    charging = f"on.x = {{ when = 'turn', target = 'self', gives = 's' }}\n{status}"
    assert damage_by_turn(game_with("needs = { of = 'stacks', least = 2 }", "a b", charging), 3) == [0, 0, 1]


def test_taking_away_stops_at_nothing():
    assert damage_by_turn(game_with("for-each = { of = 'armor', damage = -1 }", "a b"), 1) == [0]


@pytest.mark.parametrize(
    ("effects", "after", "food"),
    [
        ("for-each = { of = 'food', by = 5, most = 3, food = 1 }", "a:1 . . .", 14),
        ("for-each = { of = 'food', by = 5, heal = 1 }", "a:3 . . .", 12),
        ("spawns = 'wall', for-each = { of = 'food', by = 12, count = 1 }", "a:1 wall wall .", 12),
    ],
)
def test_other_amounts_for_each(effects, after, food):
    game = game_with("", "a:1 . . .", f"on.x = {{ when = 'turn-ends', target = 'self', {effects} }}", food=12)
    assert (turns(game), game.state()["food"]) == (after, food)


@pytest.mark.parametrize(
    ("needs", "drawing", "damage"),
    [
        ("of = 'friends'", "a b", 0),
        ("of = 'friends'", "wall a b", 1),
        ("of = 'friends', most = 0, reach = [-1, 1]", "wall a b", 0),
        ("of = 'friends', most = 0, reach = [-1, 1]", "wall . a b", 1),
        ("of = 'enemies', least = 2, most = 2", "a b b", 1),
        ("of = 'enemies', least = 2, most = 2", "a b b b", 0),
    ],
)
def test_it_works_only_while_its_need_is_met(needs, drawing, damage):
    assert damage_by_turn(game_with(f"needs = {{ {needs} }}", drawing), 1) == [damage]


def test_a_bee_counts_ahead_toward_the_queen():
    mod = "[bee.bee]\nflies.needs = { of = 'enemies', reach = [1, 1], most = 0 }"
    assert turns(colony("wall . . bee wall", mod), 4) == "wall bee . . wall"


@pytest.mark.parametrize(("each", "costs"), [("of = 'fallen-kin'", [5, 4, 3]), ("of = 'food'", [1, 1, 1])])
def test_a_card_gets_cheaper_down_to_one(each, costs):
    game = game_with("", ". a:1+bee:9 . / . a:2+bee:9 .", f"deploys.cheaper = {{ {each} }}", food=9)
    seen = []
    for _ in costs:
        seen += [card["cost"] for card in game.state()["cards"] if card["kind"] == "a"]
        play(game, "end")
    assert seen == costs
