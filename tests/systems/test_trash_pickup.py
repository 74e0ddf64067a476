from collections import Counter

from recess.engine.events import Found
from recess.testing import play, yard

GLUE = {"g": "glue"}


def me(game):
    return game.state()["classmates"][0]


def values(game):
    return [item["value"] for item in me(game)["pockets"]]


def test_full_pockets_swap_the_cheapest_item_for_a_better_one():
    game = yard("HS......\nSDC59159", me="pockets = 2")
    assert [values(play(game, "east")) for _ in range(5)] == [[5], [5, 9], [5, 9], [5, 9], [9, 9]]
    assert game.state()["trash"] == 0


def test_among_equals_the_oldest_goes():
    game = play(yard("HS....\nSDCx19", "[trash.x]\nvalue = 1", me="pockets = 2"), "east", "east", "east")
    assert [item["kind"] for item in me(game)["pockets"]] == ["v1", "v9"]


def test_glue_is_eaten_with_full_pockets_and_iq_stops_at_1():
    game = yard("HS....\nSDC1gg", legend=GLUE, me="iq = 4\npockets = 1")
    assert [me(play(game, "east"))["iq"] for _ in range(3)] == [4, 2, 1]
    assert values(game) == [1]


def test_glue_is_known_by_its_component_and_not_by_its_value_or_name():
    game = play(
        yard("HS...\nSDCxg", "[trash.x]\nname = 'glue'\nvalue = 17\n[trash.glue]\nvalue = 3", legend=GLUE),
        "east",
        "east",
    )
    assert (values(game), me(game)["iq"]) == ([17], 48)


def finds(game):
    events = [event for _ in range(200 - 3) for event in game.apply("east")]
    return Counter(event.kind for event in events if isinstance(event, Found))


LONG_ROW = f"HS{'.' * 198}\nSDC{'T' * 197}"


def test_the_first_and_the_last_entry_of_the_pool_are_drawn():
    drawn = finds(yard(LONG_ROW, level="trash = ['v1', 'v5', 'v9']"))
    assert set(drawn) == {"v1", "v5", "v9"}
    assert min(drawn.values()) > 45


def test_frequency_makes_an_item_rare():
    drawn = finds(yard(LONG_ROW, "[trash.x]\nvalue = 1\nfrequency = 1", level="trash = ['x', 'v5']"))
    assert 5 < drawn["x"] < 35


def test_a_carried_perk_lasts_only_while_the_item_is_kept():
    game = yard("HS...\nSDCx9", "[trash.x]\nvalue = 1\ncarried = { iq = -10 }", me="iq = 50\npockets = 1")
    assert [me(play(game, "east"))["iq"] for _ in range(2)] == [40, 50]


def test_a_bag_makes_its_own_room():
    game = yard("HS....\nSDC9x5", "[trash.x]\nvalue = 1\ncarried = { pockets = 2 }", me="pockets = 1")
    assert values(play(game, "east", "east", "east")) == [9, 1, 5]


def test_an_item_that_leaves_no_room_even_for_itself_costs_nothing():
    game = yard("HS....\nSDC55x", "[trash.x]\nvalue = 6\ncarried = { pockets = -2 }", me="pockets = 2")
    assert values(play(game, "east", "east", "east")) == [5, 5]


def test_losing_a_pocket_drops_the_cheapest_item():
    game = yard("HS....\nSDC19x", "[trash.x]\nvalue = 0\neaten = { pockets = -1 }", me="pockets = 2")
    assert values(play(game, "east", "east", "east")) == [9]
