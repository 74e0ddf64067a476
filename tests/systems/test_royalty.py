from recess.testing import colony, picture, play, refusal, turns


def test_a_card_on_the_palette_is_not_the_first_queen():
    game = colony(". .", food=6)
    assert "deploy queen 0 0" in game.moves()
    game.clone().apply("deploy queen 0 1")
    assert turns(play(game, "deploy queen 0 0")) == "queen ."


def test_a_refused_queen_is_not_the_first_queen():
    game = colony("wall .", food=6)
    refusal(game, "deploy queen 0 0")
    assert turns(play(game, "deploy queen 0 1")) == "wall queen"


def test_an_impostor_is_paid_for_does_nothing_and_dies():
    game = colony("queen . . . . . . bee", "[ant.queen]\nharvests = true\nexplodes = { reach = [0, 9] }", food=6)
    assert turns(play(game, "deploy queen 0 5")) == "queen . . . . . bee ."
    assert game.state()["food"] == 1


def test_the_true_queen_cannot_be_removed_but_her_guard_can():
    game = play(colony("bodyguard+queen"), "remove 0 0")
    assert refusal(game, "remove 0 0") == "The true queen cannot be removed."


def test_she_doubles_her_neighbours_from_the_moment_she_throws_and_only_once():
    game = colony("thrower queen thrower bee:30+wall")
    assert turns(game) == "thrower queen thrower wall:3+bee:26"
    assert turns(game) == "thrower queen thrower wall:2+bee:21"
    assert turns(game) == "thrower queen thrower wall:1+bee:16"


def test_without_a_target_she_inspires_nobody():
    assert turns(colony("queen thrower . . bee:9")) == "queen thrower . bee:8 ."


def test_a_guest_added_to_a_doubled_guard_is_doubled_too():
    game = colony("queen tank . bee:30+wall", food=4)
    play(game, "end", "deploy thrower 0 1")
    assert turns(game) == "queen tank+thrower . wall:2+bee:26"


def test_her_own_guard_is_not_her_neighbour():
    game = play(colony("tank+queen . . bee:30+wall"), "end")
    assert not any("inspired" in ant["marks"] for ant in game.state()["ants"])


def test_an_inspired_fire_ant_blasts_for_six():
    assert turns(colony("queen fire+bee:9")) == "queen bee:2"


def test_a_bee_in_her_place_wins_even_under_a_guard():
    assert play(colony(". bodyguard+queen bee:9"), "end").outcome == "lost"


def test_a_bee_that_only_passes_through_her_place_still_wins():
    game = play(colony(". . queen hornet:9", "[ant.queen]\nblocks-path = false"), "end")
    assert game.outcome == "lost"


def test_she_survives_being_deployed_under_a_bee_if_she_kills_it():
    game = play(colony("queen+bee:1"), "end")
    assert (game.outcome, picture(game)) == (None, "queen")


def test_she_is_neither_hurt_nor_eaten():
    mod = "[bee.bee]\nflies = false\nthrows-leaves = true\neats = { reach = [0, 3] }"
    assert turns(colony("queen . bee:9", mod)) == "queen . bee:8"
