"""What insects remember, and how they stand to each other."""

import pytest

from recess.testing import colony, play, turns

POST = "[bee.b]\nflies = false\nstings = false\narmor = 9\n"


def test_an_attack_can_pass_over_those_whom_it_has_hit_before():
    mod = f"{POST}[ant.thrower]\nthrows-leaves.except = 'hit-before'"
    assert turns(colony("thrower thrower b b", mod), 5) == "thrower thrower b:7 b:7"


def test_offspring_are_only_its_own():
    mod = """
    [bee.mite]
    flies = false
    [bee.b]
    flies = false
    armor = 2
    on.call = { when = "turn", uses = 1, target = "self", spawns = "mite" }
    on.end = { when = "dies", side = "friends", reach = [-9, 9], only = "offspring", damage = 9 }
    [ant.thrower]
    throws-leaves.only = "b"
    """
    assert turns(colony("thrower b b", mod), 2) == "thrower . b+mite"


def test_it_can_count_the_ground_that_it_has_laid():
    lay = "target = 'places', reach = [1, 9], pick = 'first', except = 'g', ground = 'g'"
    needs = "needs = { of = 'ground', only = 'offspring', most = 1 }"
    mod = f"[ground.g]\n[ant.wall]\non.x = {{ when = 'turn', {lay}, {needs} }}"
    assert turns(colony("wall [g] . . .", mod), 5) == "wall [g] [g] [g] ."


def test_kin_and_parent():
    mod = f"""{POST}on.call = {{ when = "turn", uses = 1, target = "self", spawns = "c" }}
    [bee.c]
    flies = false
    on.x = {{ when = "arrives", side = "friends", only = ["parent", "kin"], damage = 1 }}
    """
    assert turns(colony("b+c+swarm .", f"{mod}[bee.swarm]\nflies = false")) == "b:8+c:2+swarm+c ."


def test_it_can_resist_the_kind_that_hurt_it_last():
    mod = f"{POST}resists = {{ percent = 100, only = 'same-attacker' }}"
    assert turns(colony("thrower thrower b", mod), 3) == "thrower thrower b:8"
    assert turns(colony("thrower short b", mod), 3) == "thrower short b:3"


@pytest.mark.parametrize(("resists", "after"), [("effects = true", "stun b ."), ("damage = 9", "stun . b")])
def test_it_can_resist_the_effects_of_a_hit(resists, after):
    assert turns(colony("stun . b", f"[bee.b]\nresists = {{ {resists} }}")) == after


def test_a_reflected_hit_brings_its_effects_back():
    game = play(colony("stun . b", f"{POST}resists.reflects = true"), "end")
    assert (game.state()["ants"][0]["statuses"], game.state()["bees"][0]["statuses"]) == ({"stun": 1}, {})


def test_it_copies_attacks_until_it_copies_others_and_a_status_reaches_them():
    mod = f"""{POST}
    [ant.a]
    cost = 1
    on.x = {{ when = "turn", side = "friends", reach = [1, 1], copies = true }}
    on.y = {{ when = "turn", target = "self", gives = "s" }}
    [status.s]
    patch.attacks.damage = 2
    """
    game = colony("a thrower b", mod, food=4)
    assert turns(game, 2) == "a thrower b:5"
    assert game.state()["ants"][0]["copies"] == "ant.thrower"
    assert turns(play(game, "remove 0 1", "deploy wall 0 1"), 3) == "a wall b:3"


@pytest.mark.parametrize(("when", "row"), [("gets-through", "bee wall ."), ("moves", "wall . bee")])
def test_others_see_a_step_that_the_bee_answers_by_dying(when, row):
    watch = f"when = 'other-{when}', reach = [-9, 9], target = 'other', food = 3"
    fall = f"when = '{when}', target = 'self', dies = true"
    game = colony(row, f"[ant.wall]\non.x = {{ {watch} }}\n[bee.bee]\non.x = {{ {fall} }}")
    food = game.state()["food"]
    turns(game)
    assert (game.state()["bees"], game.state()["food"]) == ([], food + 3)


def test_a_bee_can_be_stopped_on_its_last_step():
    save = "when = 'other-gets-through', reach = [-9, 9], target = 'other', pushes.places = 9, dies = true"
    game = colony("bee wall .", f"[ant.wall]\non.x = {{ {save} }}")
    assert (turns(game), game.outcome) == (". . bee", None)
