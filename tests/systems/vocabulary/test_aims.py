"""Whom an ability reaches."""

import pytest

from recess.testing import colony, turns

POST = "[bee.b]\nflies = false\nstings = false\n[bee.tin]\nlike = 'b'\ntags = 'metal'\n"


def after_a_throw(keys, drawing):
    return turns(colony(drawing, f"{POST}[ant.a]\ncost = 1\nthrows-leaves = {{ {keys} }}"))


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("", ". b / a . / . b", ". b / a . / . b"),
        ("tunnels = [-1, 1]", ". b / a b / . b", ". b / a b:2 / . b"),
        ("tunnels = [-1, 1]", ". b . / a . b", ". b:2 . / a . b"),
        ("tunnels = [1, 'unlimited']", "a b / . . / . b", "a b / . . / . b:2"),
        ("tunnels = [-1, 1], each-tunnel = true", ". b b / a . b", ". b:2 b / a . b:2"),
        ("pick = 'farthest'", "a b b+b . b", "a b b:2+b . b"),
        ("pick = 'weakest'", "a b b:2", "a b:2 b:2"),
        ("pick = 'weakest', anywhere = true", "a b b:2", "a b b:1"),
        ("pick = 'first', up-to = 3", "a b+b b+b", "a b:2+b:2 b:2+b"),
        ("only = 'metal'", "a b tin", "a b tin:2"),
        ("only = 'tin'", "a b tin", "a b tin:2"),
        ("except = ['metal']", "a tin b", "a tin b:2"),
        ("with-armor = [4, 'unlimited']", "a b b:5", "a b b:4"),
        ("side = 'both', only = 'ants'", "a b wall", "a b wall:3"),
        ("damage = 2, splash = { reach = [-1, 1] }, reach = [2, 3]", "a b b:9 b b", "a b:2 b:7 b:2 b"),
        ("splash = { tunnels = [-1, 1] }", ". b / a b / . b / . b", ". b:2 / a b:2 / . b:2 / . b"),
        ("pick = 'all', splash = { reach = [-1, 1] }", "a b b", "a b:2 b:2"),
        ("damage = 3, jumps = { count = 2, fade = 1 }", "a b:9 b b b", "a b:6 b:1 b:2 b"),
        ("jumps = { reach = [-2, 2], tunnels = [-2, 2] }", "a b b / . . . / . b .", "a b:2 b:2 / . . . / . b ."),
        ("jumps.count = 9", "a b . b", "a b:2 . b"),
        ("tunnels = [0, 1], damage = 3, fade = 1", "a . . / . . b", "a . . / . . b:2"),
    ],
)
def test_an_aim(keys, before, after):
    assert after_a_throw(keys, before) == after


def test_a_bee_aims_toward_the_queen_and_a_bodyguard_takes_its_splash():
    mod = "[bee.b]\nflies = false\nthrows-leaves = { splash = { reach = [0, 1] } }"
    assert turns(colony("bodyguard+thrower . . . wall wall b wall", mod), 1).endswith("wall:3 wall:3 b wall")
    assert turns(colony("bodyguard+wall wall b", mod)) == "bodyguard:1+wall wall:3 b"


def test_healing_and_eating_have_areas_too():
    mod = f"{POST}[ant.medic]\nheals.tunnels = [0, 1]\n[ant.hungry]\neats = {{ tunnels = [-1, 0], only = 'metal' }}"
    assert turns(colony("medic b+tin / wall:1 hungry", mod)) == "medic b / wall:2 hungry"


@pytest.mark.parametrize(
    ("bee", "after"),
    [
        ("immune.to = 'fire'", "a x b:2"),
        ("immune = { to = 'attacks', except = 'fire' }", "a x:2 b"),
        ("resists = { percent = -100, only = 'fire' }", "a x:1 b"),
        ("resists = { damage = 5 }", "a x b"),
        ("resists = { damage = 5, least = 1 }", "a x:2 b"),
        ("resists.for-each = { of = 'friends', damage = 1 }", "a x b"),
        ("resists.reflects = true", ". x b"),
        ("resists = { damage = 5, except = 'fire' }", "a x:2 b"),
    ],
)
def test_the_tags_of_an_attack(bee, after):
    mod = f"{POST}[ant.a]\ncost = 1\nthrows-leaves.tags = 'fire'\n[bee.x]\nlike = 'b'\n{bee}"
    assert turns(colony("a x b", mod)) == after


def test_a_flier_is_stopped_only_by_the_blockers_that_it_lists():
    mod = "[ant.tall]\nlike = 'wall'\ntags = 'high'\n[bee.shadow]\nflies.except = 'high'"
    assert turns(colony(". tall wall shadow", mod), 5) == ". tall+shadow wall ."


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("thrower b g", "thrower b g:2"),
        ("thrower b . g", "thrower b:2 . g"),
        ("thrower g g", "thrower g g:2"),
        ("ninja+b+b+g:1", "ninja+b+b:2"),
    ],
)
def test_a_guard_takes_the_hits_around_it_while_it_stands(before, after):
    assert turns(colony(before, f"{POST}[bee.g]\nlike = 'b'\nguards = true")) == after


@pytest.mark.parametrize(
    ("keys", "before", "after"),
    [
        ("side = 'friends', pick = 'most-hurt', anywhere = true", "a fire wall:3 wall:2", "a fire wall:3 wall:1"),
        ("side = 'friends', only = 'wounded'", "a wall wall:3", "a wall wall:2"),
    ],
)
def test_an_aim_can_go_by_wounds(keys, before, after):
    assert after_a_throw(keys, before) == after


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        ("pick = 'all'", "a:1 wall:3"),
        ("pick = 'all', itself = true", "a:2 wall:3"),
        ("pick = 'first', itself = true", "a:2 wall:2"),
    ],
)
def test_an_insect_is_its_own_target_only_if_it_says_so(keys, after):
    mod = f"[ant.a]\nlike = 'wall'\nheals = {{ armor = 1, reach = [0, 1], {keys} }}"
    assert turns(colony("a:1 wall:2", mod)) == after
