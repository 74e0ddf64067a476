from recess.testing import colony, picture, play, refusal, turns


def test_a_harvester_brings_one_food_a_turn():
    assert play(colony("harvester harvester ."), "end", "end").state()["food"] == 4


def test_a_thrower_hits_the_nearest_bee_within_three_places():
    assert turns(colony("thrower . bee bee")) == "thrower bee:2 bee ."
    assert turns(colony("thrower . . bee")) == "thrower . bee:2 ."
    assert turns(colony("thrower . . . bee")) == "thrower . . bee ."


def test_a_thrower_hits_neither_behind_it_nor_in_another_tunnel():
    assert turns(colony(". bee thrower \n bee:9+wall . .")) == "bee . thrower / wall:3+bee:9 . ."


def test_a_thrower_picks_any_bee_of_the_nearest_place():
    outcomes = {turns(colony("thrower . bee+bee", seed=seed)) for seed in range(12)}
    assert outcomes == {"thrower bee:2+bee .", "thrower bee+bee:2 ."}


def test_a_dead_bee_neither_stings_nor_draws_another_leaf():
    assert turns(colony("thrower thrower wall+bee:1 . bee")) == "thrower thrower wall bee:2 ."


def test_a_wall_takes_four_stings():
    game = colony(". wall+bee")
    assert turns(game, 3) == ". wall:1+bee"
    assert turns(game) == ". bee"
    assert turns(game) == "bee ."


def test_once_a_blocker_is_dead_the_bees_after_it_fly_on():
    assert turns(colony(". harvester+bee:5+bee:6+bee:7")) == "bee:6+bee:7 bee:5"


def test_a_hungry_ant_eats_on_turn_t_and_again_on_t_plus_4():
    game = colony("bodyguard+hungry+bee:9+bee:9", "[bee.bee]\nstings = { damage = 0 }")
    assert [len(play(game, "end").state()["bees"]) for _ in range(5)] == [1, 1, 1, 1, 0]


def test_a_hungry_ant_without_prey_stays_ready():
    assert turns(colony("hungry . bee"), 3) == "hungry . ."


def test_a_fire_ant_blasts_every_bee_in_its_place_and_the_dead_do_not_act():
    assert turns(colony(". fire+bee+bee+bee:5 bee")) == "bee:2 bee ."


def test_a_removed_fire_ant_does_not_explode():
    assert picture(play(colony("fire+bee"), "remove 0 0")) == "bee"


def test_a_ninja_strikes_every_passing_bee_and_is_never_stung():
    assert turns(colony(". ninja+bee+bee")) == "bee:2+bee:2 ninja"


def test_only_the_watersafe_stand_in_water():
    game = colony("~ ~scuba", food=9)
    assert refusal(game, "deploy thrower 0 0") == "Thrower cannot swim."
    assert refusal(game, "deploy bodyguard 0 1") == "Bodyguard cannot swim."
    assert picture(play(game, "deploy scuba 0 0")) == "~scuba ~scuba"


def test_a_refused_deploy_costs_nothing():
    game = colony("wall . ~", food=3)
    assert refusal(game, "deploy harvester 0 0") == "Harvester has no room there."
    assert refusal(game, "deploy thrower 0 1") == "Thrower costs 4 food, and you have 3."
    assert 'did you mean "thrower"' in refusal(game, "deploy trower 0 1")
    assert "from 0 to 2" in refusal(game, "deploy harvester 0 3")
    assert game.state()["food"] == 3


def test_removing_takes_the_outermost_ant_and_refunds_nothing():
    game = play(colony("bodyguard+thrower ."), "remove 0 0")
    assert (picture(game), game.state()["food"]) == ("thrower .", 0)
    assert refusal(game, "remove 0 1") == "There is no ant to remove there."
