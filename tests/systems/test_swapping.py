import pytest

from recess.engine.events import Dropped, Found, Swapped
from recess.game import IllegalMove
from recess.testing import play, yard

BAG = "[trash.x]\nvalue = 1\ncarried = { pockets = 1 }"


def swapping(drawing, mod="", *, pockets=2, level="", **keys):
    return yard(drawing, mod, me=f"iq = 50\npockets = {pockets}", level=f"swaps = true\n{level}", **keys)


def me(game):
    return game.state()["classmates"][0]


def values(game):
    return [item["value"] for item in me(game)["pockets"]]


def lying(game):
    return [(trash["col"], trash["value"]) for trash in game.state()["litter"]]


def test_full_pockets_leave_trash_lying():
    game = play(swapping("HSDC129."), "east", "east")
    assert Found(me(game)["id"], "v9", "left", 9) in game.apply("east")
    assert game.moves() == ["east", "west", "wait", "swap 0", "swap 1"]
    assert values(play(game, "east")) == [1, 2] and lying(game) == [(6, 9)] and "swap 0" not in game.moves()


def test_a_swap_keeps_the_pockets_in_order_and_takes_no_time():
    game = play(swapping("HSDC129...C", rivals=["nearest"], level="bell = 20"), "east", "east", "east")
    before = game.state()
    assert game.apply("swap 0") == [Swapped(me(game)["id"], 0, "v9", 9, "v1")]
    after = game.state()
    assert values(game) == [9, 2] and lying(game) == [(6, 1)]
    assert after["turn"] == before["turn"] and after["classmates"][1] == before["classmates"][1]
    assert me(game)["steps_left"] == before["classmates"][0]["steps_left"]


def test_a_wait_on_a_dropped_piece_leaves_it_there_and_says_nothing():
    game = play(swapping("HSDC129"), "east", "east", "east", "swap 1")
    assert game.apply("wait") == [] and values(game) == [1, 9] and lying(game) == [(6, 2)]


def test_what_is_put_down_keeps_its_value():
    game = play(swapping("HSDC$1", pockets=1, level="trash = ['v9']\nriches = 3"), "east", "east", "swap 0")
    assert lying(game) == [(5, 27)] and values(play(game, "swap 0")) == [27]


def test_a_bonus_stays_behind_in_the_pockets():
    game = play(swapping("HSDCxx9", "[trash.x]\nvalue = 3\nbonus = { per-copy = 4 }"), "east", "east", "east")
    assert game.state()["litter"][0]["swaps"] == [{"pocket": n, "worth": 12, "iq": 50} for n in (0, 1)]
    assert values(play(game, "swap 0")) == [9, 3] and lying(game) == [(6, 3)]


def test_a_snack_is_still_eaten_and_a_heap_is_uncovered():
    game = play(swapping("HSDC1gT", pockets=1, legend={"g": "glue"}, level="trash = ['v9']"), "east", "east", "east")
    assert me(game)["iq"] == 48 and lying(game) == [(6, 9)]


def test_a_carried_perk_comes_and_goes_with_a_swap():
    game = play(swapping("HSDC9x", "[trash.x]\nvalue = 1\ncarried = { iq = -10 }", pockets=1), "east", "east")
    assert [me(play(game, "swap 0"))["iq"] for _ in range(2)] == [40, 50]


def test_a_bag_makes_its_own_room_and_stays_while_that_is_needed():
    game = play(swapping("HSDC5x9", BAG, pockets=1), "east", "east", "east")
    assert values(game) == [5, 1] and game.moves()[-2:] == ["wait", "swap 0"]
    with pytest.raises(IllegalMove, match="would not fit"):
        game.apply("swap 1")


def test_an_item_that_takes_a_pocket_away_pushes_nothing_out():
    game = play(swapping("HSDC1x", "[trash.x]\nvalue = 9\ncarried = { pockets = -1 }"), "east", "east")
    assert values(game) == [1] and values(play(game, "swap 0")) == [9]


def test_a_wait_picks_the_piece_up_once_the_teacher_has_emptied_a_pocket():
    level = "teacher = 'hoover-on-duty'\npatrol = [{ row = 1, col = 5 }]"
    game = play(swapping("HSDC92\nSS....", pockets=1, level=level), "east")
    assert any(isinstance(event, Dropped) for event in game.apply("east"))
    assert "swap 0" not in game.moves() and values(play(game, "wait")) == [2]


def test_a_rival_is_as_before_and_takes_what_was_left():
    game = play(swapping("HSDC..19C", rivals=["nearest"], level="pockets = 1"), "wait", "wait")
    assert lying(game) == [] and game.state()["classmates"][1]["worth"] == 9


@pytest.mark.parametrize("move", ["swap", "swap 2", "swap -1", "swap x", "swap 0 1", "swap ²", "swap0"])
def test_a_wrong_swap_is_refused_and_changes_nothing(move):
    game = play(swapping("HSDC129"), "east", "east", "east")
    before = game.state()
    with pytest.raises(IllegalMove, match='from "swap 0" to "swap 1"'):
        game.apply(move)
    assert game.state() == before


def test_there_is_no_swap_on_bare_ground_after_handing_in_or_without_the_key():
    for game in swapping("HSDC1"), play(swapping("HSDC....1C", rivals=["random"]), "west", "west"):
        with pytest.raises(IllegalMove, match="stand on a piece"):
            game.apply("swap 0")
    with pytest.raises(IllegalMove, match="The moves are north, south, east, west and wait"):
        yard("HSDC1").apply("swap 0")


def test_a_snapshot_holds_who_may_swap_and_what_was_put_down():
    game = play(swapping("HSDC129"), "east", "east", "east", "swap 0")
    restored = game.again(1)
    restored._restore(game._snapshot())
    assert restored.state() == game.state() and values(play(restored, "swap 1")) == [9, 1]
