"""Every recipe of examples/cookbook does what its comment says."""

from pathlib import Path

import pytest

import recess
from recess.testing import colony, picture, play, refusal, turns, yard

COOKBOOK = Path(__file__).parents[2] / "examples" / "cookbook"


def drawn(drawing, **keys):
    return colony(drawing, COOKBOOK, **keys)


def test_it_loads_without_a_warning():
    assert recess.load(COOKBOOK).warnings == ()


def test_a_blast_hits_three_by_three_at_once():
    game = play(drawn("bee . bee:4 bee / . . . . / . bee . . / . bee . .", food=6), "deploy firecracker 1 1")
    assert picture(game) == ". . bee:1 bee / . . . . / . . . . / . bee . ."


def test_a_mine_arms_after_three_turns():
    assert turns(drawn(". burrower . bee"), 3) == ". bee . ."
    assert turns(drawn(". burrower . . bee:8"), 4) == ". . . . ."


def test_an_income_grows_up():
    game = drawn("sprout .")
    assert turns(game, 5) == "sprout ."
    assert game.state()["food"] == 3
    assert turns(game, 3) == "farmer ."
    assert game.state()["food"] == 7


def test_a_freeze_stops_the_whole_board():
    game = play(drawn(". bee . . / . . . . / . . . bee", food=5), "deploy frost 1 2")
    assert turns(game, 2) == ". bee . . / . . . . / . . . bee"
    assert turns(game) == "bee . . . / . . . . / . . bee ."


def test_a_raft_lets_a_land_ant_stand_on_water():
    game = drawn(". ~", food=9)
    assert refusal(game, "deploy wall 0 1") == "Wall cannot swim."
    assert "water" in refusal(game, "deploy raft 0 0")
    assert picture(play(game, "deploy raft 0 1", "deploy wall 0 1")) == ". [planks]wall"


def test_a_shot_goes_into_three_tunnels():
    game = drawn(". . bee bee / fan . . bee / . . bee . / . . bee .")
    assert turns(game) == ". bee:2 bee . / fan . bee:2 . / . bee:2 . . / . bee . ."


def test_a_lob_splashes_and_is_slow():
    game = drawn("lobber . . . . . bee:9 bee:9 bee:9")
    assert turns(game) == "lobber . . . . bee:6 bee:8 bee:9 ."
    assert turns(game, 2) == "lobber . . bee:6 bee:8 bee:9 . . ."
    assert turns(game) == "lobber . bee bee:7 bee:9 . . . ."


def test_one_shot_in_four_stuns():
    game = drawn("zapper . bee")
    pictures = [turns(game.clone(seed=seed)) for seed in range(400)]
    assert set(pictures) == {"zapper . bee:2", "zapper bee:2 ."}
    assert pictures.count("zapper . bee:2") == pytest.approx(100, abs=25)


def test_whoever_stings_it_changes_tunnel():
    assert turns(drawn(". onion+bee / . .")) == ". onion:4 / . bee"
    assert turns(drawn(". . / . onion+bee")) == ". bee / . onion:4"


def test_whoever_kills_it_changes_sides():
    game = drawn(". charmer+bee bee")
    assert turns(game) == ". convert+bee ."
    assert turns(game) == ". convert:2+bee:2 ."


def test_an_upgrade_is_placed_on_another_ant():
    game = drawn("thrower wall . bee:5", food=5)
    assert refusal(game, "deploy gatling 0 1") == "Gatling must be played on a thrower."
    assert turns(play(game, "deploy gatling 0 0")) == "gatling wall bee:2 ."


def test_only_one_ant_can_hit_a_flier():
    assert turns(drawn("thrower . ninja+balloon / spotter . balloon")) == "thrower balloon ninja / spotter balloon:2 ."


def test_it_strips_a_helmet_and_rests():
    game = drawn("magnet . . . / . wall:9+helmet wall:9+helmet .")
    assert turns(game, 4) == "magnet . . . / . wall:5+bee wall:5+helmet ."
    assert turns(game) == "magnet . . . / . wall+bee wall+bee ."


def test_it_returns_its_damage_to_every_bee_in_its_place():
    assert turns(drawn(". grudge+wasp+snatcher")) == ". grudge:2+wasp:1+snatcher:1"


def test_it_doubles_those_behind_it_while_it_lives():
    game = play(drawn("thrower . thrower wall:9+bee:20", food=5), "deploy mascot 0 1")
    assert turns(game, 2) == "thrower mascot thrower wall:7+bee:14"
    turns(play(game, "remove 0 1"))
    assert turns(game) == "thrower . thrower wall:5+bee:9"


def test_its_death_loses_the_game():
    game = drawn(". mascot+wasp", level="hearts = 3")
    turns(game)
    assert game.outcome == "lost"


def test_a_bee_jumps_the_first_blocker_and_then_slows_down():
    game = drawn(". wall . wall . vaulter")
    assert turns(game) == ". wall . wall+vaulter . ."
    assert turns(game) == ". wall bee wall . ."
    assert turns(game, 2) == ". wall:3+bee . wall . ."


def test_lobs_go_over_a_shield():
    assert turns(drawn("thrower . umbrella / lobber . umbrella:4")) == "thrower umbrella . / lobber umbrella:1 ."


def test_a_bee_keeps_calling_others_around_itself():
    game = drawn(". . . . . . . / . . . . . . caller / . . . . . . .")
    assert turns(game) == ". . . . . . mite / . . . . . caller mite / . . . . . . mite"
    assert turns(game, 3).count("mite") == 3
    assert turns(game).count("mite") == 6


def test_a_bee_can_be_hit_only_while_it_stings():
    game = drawn("thrower . wall:2 lurker:9")
    assert turns(game, 2) == "thrower . wall:1+lurker:9 ."
    assert turns(game, 2) == "thrower lurker:7 . ."
    assert turns(game) == "thrower+lurker:7 . . ."


def test_a_bee_turns_and_flees():
    game = drawn(". . . . . visitor")
    assert turns(game, 4) == ". visitor . . . ."
    assert turns(game) == ". . visitor . . ."
    assert turns(game, 4) == ". . . . . ."


def test_a_bee_drops_onto_a_place_and_carries_off_its_ant():
    game = drawn(". wall . .", waves='[{ turn = 0, bee = "snatcher", place = 1 }, { turn = 99 }]')
    assert turns(game, 2) == ". wall+snatcher . ."
    assert turns(game) == ". . . ."


def test_a_bee_leaves_a_ladder_for_the_rest():
    assert turns(drawn(". . wall+roofer bee"), 2) == "roofer bee wall ."


def test_a_bee_throws_a_small_one_forward_at_half_armor():
    game = drawn(". . . thrower wall:9+giant:8")
    assert turns(game) == ". . . thrower wall:8+giant:7"
    assert turns(game) == "mite . . thrower wall:7+giant:6"


@pytest.mark.parametrize("ant", ["thrower", "ninja", "tank", "convert"])
def test_gear_adds_damage_to_whatever_attack_the_ant_has(ant):
    game = drawn(f"{ant}+snatcher", gear={ant: ["pencil-sharpener"]})
    assert turns(game) == f"{ant}+snatcher:1"


def test_gear_adds_a_place_of_reach():
    assert turns(drawn("thrower . . . bee", gear={"thrower": ["spyglass"]})) == "thrower . . bee:2 ."


def test_gear_revives_once():
    game = drawn(". harvester+bee", gear={"harvester": ["spare-battery"]})
    assert turns(game) == ". harvester+bee"
    assert turns(game) == ". bee"


def test_gear_doubles_damage_at_half_the_rate():
    game = drawn("thrower wall+bee:9", gear={"thrower": ["heavy-boot"]})
    assert [turns(game)[-1] for _ in range(3)] == ["7", "7", "5"]


def test_gear_gives_a_chance_to_poison():
    game = drawn("thrower . bee", gear={"thrower": ["old-yoghurt"]})
    assert {turns(game.clone(seed=seed)) for seed in range(20)} == {"thrower bee:2 .", "thrower bee:1 ."}


def test_gear_heals_on_a_kill():
    game = drawn("tank:1+mite", gear={"tank": ["plastic-fangs"]})
    assert turns(game) == "tank"


def test_trash_is_worth_more_beside_its_subject():
    game = play(yard("HSDCff", COOKBOOK, legend={"f": "fossil"}), "east", "east")
    assert game.state()["classmates"][0]["worth"] == 10


def test_ground_on_the_map_slows_the_bees_that_arrive():
    assert turns(drawn(". . [syrup] bee"), 2) == ". . [syrup]bee ."
