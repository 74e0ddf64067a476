"""The ants and bees beyond the classic ones, and abilities on the side that does not usually have them."""

import pytest

from recess.testing import colony, picture, play, turns


def places(game, count):
    return [play(game, "end").state()["bees"][0]["place"] for _ in range(count)]


def test_short_and_long_throwers_keep_to_their_reach():
    assert turns(colony("short . bee . \n short . . bee")) == "short bee:2 . . / short . bee ."
    assert turns(colony("long . . bee" + " ." * 20 + " bee")).replace(" .", "") == "long bee bee:2"


def test_a_slowed_bee_acts_every_other_turn_for_three_turns():
    game = play(colony(". . . . . . slow . . bee"), "end", "remove 0 6")
    assert [game.state()["bees"][0]["place"], *places(game, 4)] == [9, 8, 8, 7, 6]
    assert game.state()["bees"][0]["armor"] == 3


def test_slowing_a_bee_every_turn_does_not_stop_it():
    assert places(colony("slow slow . bee"), 4) == [3, 2, 2, 1]


def test_a_stunned_bee_misses_one_action_however_many_leaves_hit():
    game = play(colony("stun stun . bee"), "end", "remove 0 0", "remove 0 1")
    assert [game.state()["bees"][0]["place"], *places(game, 1)] == [3, 2]


def test_a_scared_bee_flies_back_twice_and_only_once_in_its_life():
    assert places(colony("scary bee . . ."), 5) == [2, 3, 2, 1, 0]


def test_a_scared_bee_never_flies_into_the_hive():
    assert places(colony("scary . bee"), 3) == [2, 2, 1]


def test_a_tank_shelters_and_strikes():
    assert turns(colony("tank+harvester+bee")) == "tank:1+harvester+bee:2"


def test_a_laser_hits_everyone_ahead_and_fades():
    before = "wall bodyguard+laser wall bee:9 . . . bee:9"
    assert turns(colony(before, "[bee.bee]\nflies = false")) == "wall bodyguard+laser wall:1 bee:7 . . . bee:8"


def test_a_medic_heals_its_neighbours_up_to_full():
    game = colony("medic wall+wasp")
    assert turns(game, 2) == "medic wall:1+wasp"
    game = colony("medic wall")
    assert turns(game) == "medic wall"


def test_a_wasp_stings_for_two():
    assert turns(colony("wall+wasp")) == "wall:2+wasp"


def test_a_hornet_flies_and_then_stings_in_one_turn():
    assert turns(colony("wall hornet")) == "wall:3+hornet ."


@pytest.mark.parametrize("ant", ["slow", "stun", "scary"])
def test_a_hornet_is_immune(ant):
    assert turns(colony(f"{ant} . . hornet")) == f"{ant} hornet . ."


def test_a_shadow_flies_past_blockers():
    assert turns(colony(". wall+shadow")) == "shadow wall"


def test_a_boss_takes_at_most_three_a_hit_and_cannot_be_eaten():
    assert turns(colony("fire+boss", "[ant.fire]\nexplodes = { damage = 50 }")) == "boss:17"
    assert turns(colony("hungry+boss+bee")) == "boss"


def test_a_swarm_splits_when_killed_but_not_when_eaten():
    assert turns(colony("thrower . swarm:1")) == "thrower mite+mite+mite ."
    assert turns(colony("hungry+swarm")) == "hungry"


def test_a_bee_throws_toward_the_queen_and_flies_on():
    assert turns(colony("wall . bee wall", "[bee.bee]\nthrows-leaves = true")) == "wall:3 bee . wall"


def test_a_bee_eats_the_outermost_ant():
    assert turns(colony("bodyguard+wall+bee", "[bee.bee]\neats = true\nstings = false")) == "wall+bee"


def test_a_bee_that_is_not_watersafe_drowns():
    assert turns(colony(". ~ bee", "[bee.bee]\nwatersafe = false")) == ". ~ ."
    assert turns(colony(". ~", "[bee.bee]\nwatersafe = false", waves="[{ turn = 0 }]")) == ". ~"


def test_an_ant_splits_into_the_nearest_places_with_room():
    mod = "[ant.pod]\ncost = 1\nsplits = { into = 'wall', count = 3 }"
    assert turns(colony(". ~ pod+bee harvester", mod)) == "wall ~ wall+bee harvester"


def test_an_ant_can_sting_and_hurry():
    mod = "[ant.fencer]\ncost = 1\narmor = 2\nstings = true\nhurries = true"
    assert turns(colony("fencer+bee", mod)) == "fencer:1+bee:1"


def test_an_ant_with_no_attack_inspires_every_turn():
    mod = "[ant.cheer]\ncost = 1\ninspires = { factor = 3 }"
    assert turns(colony("thrower cheer . bee:9", mod)) == "thrower cheer bee:6 ."


@pytest.mark.parametrize(
    ("pick", "armors"), [("first", [4, 2, 8]), ("weakest", [5, 1, 8]), ("strongest", [5, 2, 7]), ("all", [4, 1, 7])]
)
def test_picks(pick, armors):
    game = play(colony("thrower . bee:5+bee:2+bee:8", f"[ant.thrower]\nthrows-leaves.pick = '{pick}'"), "end")
    assert [bee["armor"] for bee in game.state()["bees"]] == armors


def test_a_negative_reach_is_behind():
    assert turns(colony(". bee thrower", "[ant.thrower]\nthrows-leaves.reach = [-2, 0]")) == "bee:2 . thrower"


def test_a_chain_of_explosions_needs_no_deep_stack():
    mod = "[bee.bee]\nexplodes = { side = 'friends', pick = 'first' }"
    game = colony("thrower .", mod, waves="[{ turn = 0, count = 3000, armor = 1 }]")
    assert picture(play(game, "end", "end")) == "thrower ."
