import pytest

from recess.testing import colony, picture, play, refusal, turns


@pytest.mark.parametrize("order", [("bodyguard", "thrower"), ("thrower", "bodyguard")])
def test_guard_and_guest_are_deployed_in_either_order(order):
    assert picture(play(colony(".", food=8), *(f"deploy {ant} 0 0" for ant in order))) == "bodyguard+thrower"


def test_a_place_holds_one_container_and_one_guest():
    game = colony("bodyguard bodyguard+wall", food=9)
    assert "no room" in refusal(game, "deploy tank 0 0")
    assert "no room" in refusal(game, "deploy wall 0 1")


def test_a_guarded_ant_acts_once():
    game = colony("bodyguard+harvester bodyguard+thrower . bee")
    assert turns(game) == "bodyguard+harvester bodyguard+thrower bee:2 ."
    assert game.state()["food"] == 1


def test_the_guard_takes_the_stings_and_surplus_damage_is_lost():
    assert turns(colony("bodyguard+wall+wasp", "[bee.wasp]\nstings = { damage = 9 }")) == "wall+wasp"


def test_a_guard_can_die_between_two_stings_of_one_turn():
    assert turns(colony("bodyguard+wall+bee+bee+bee")) == "wall:3+bee+bee+bee"


def test_a_guarded_ninja_is_passed_once_the_guard_is_dead():
    assert turns(colony(". bodyguard+ninja+bee+bee+bee")) == "bee:2 ninja+bee:2+bee:2"


def test_a_blast_does_not_reach_the_guest():
    assert turns(colony("bodyguard+ninja+bee:1", "[bee.bee]\nexplodes = true")) == "ninja"


def test_evicting_takes_the_guest_and_leaves_the_guard():
    game = colony("bodyguard+wall bodyguard wall", level="evict = true")
    assert [move for move in game.moves() if move.startswith("evict")] == ["evict 0 0"]
    assert picture(play(game, "evict 0 0")) == "bodyguard bodyguard wall"
    assert "no guest" in refusal(game, "evict 0 0") and "no guest" in refusal(game, "evict 0 2")


def test_the_true_queen_is_not_evicted():
    game = play(colony(".", food=20, level="evict = true"), "deploy queen 0 0", "deploy bodyguard 0 0")
    assert "true queen" in refusal(game, "evict 0 0")


def test_evicting_is_no_move_unless_the_level_allows_it():
    assert "evict" not in refusal(colony("bodyguard+wall"), "evict 0 0")
