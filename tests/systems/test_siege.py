import recess
from recess.testing import colony, play, refusal, turns


def test_waves_enter_last_and_bees_in_the_hive_cannot_be_hit():
    assert turns(colony("thrower .", waves="[{ turn = 0 }]")) == "thrower bee"


def test_two_waves_on_one_turn_both_enter_in_order():
    game = colony(". .", waves="[{ turn = 1, armor = 5 }, { turn = 0 }, { turn = 1, count = 2, bee = 'wasp' }]")
    assert turns(game, 2) == "bee bee:5+wasp+wasp"
    assert game.state()["hive"] == 0


def test_the_preview_of_tunnels_is_true(content):
    game = recess.Game(content, "colony.insane", seed=4)
    promised = [wave["tunnel"] for wave in game.state()["waves"] if wave["turn"] == 1 for _ in range(wave["count"])]
    assert [bee["tunnel"] for bee in play(game.clone(seed=9), "end", "end").state()["bees"]] == promised


def test_a_bee_in_the_chamber_loses_the_game():
    game = play(colony("bee"), "end")
    assert (game.outcome, game.state()["bees"][0]["place"], game.moves()) == ("lost", -1, [])
    assert refusal(game, "end") == "The game is over."


def test_the_game_is_won_only_when_the_hive_is_empty_too():
    game = colony("thrower . bee:1", waves="[{ turn = 1, armor = 1 }]")
    assert [play(game, "end").outcome for _ in range(3)] == [None, None, "won"]


def test_a_stalemate_is_lost_500_turns_after_the_last_wave():
    game = colony("wall", "[bee.bee]\nstings = false", waves="[{ turn = 2 }]")
    while not game.outcome:
        game.apply("end")
    assert (game.outcome, game.turn) == ("lost", 3 + 500)


def test_the_moat_floods_every_third_place_from_1(content):
    assert recess.Game(content, "colony.water").state()["map"] == [".~..~..~"] * 3


def test_waves_that_come_first_are_hit_and_act_in_the_turn_in_which_they_enter():
    assert turns(colony("thrower . .", waves="[{ turn = 0 }]", level="waves-first = true")) == "thrower bee:2 ."
