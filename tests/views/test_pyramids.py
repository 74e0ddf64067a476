from itertools import combinations

from tests.campaign.solutions import solutions


def test_a_lesson_is_played_with_the_mouse_to_three_stars(launch):
    player = launch("mountain.scenic-route")
    for move in solutions()["mountain.scenic-route"]:
        player.click_room(move.removeprefix("enter "))
    player.wait_for("ResultDialog")
    assert player.sees("Par is 6") and all(player.window.profile.progress.stars("mountain.scenic-route"))


def test_a_mark_is_saved_is_no_move_and_guards_the_room(launch):
    player = launch("mountain.fresh-air")
    player.click("Mark")
    player.click_room("Sock Pit")
    player.click("Mark")
    player = launch()
    player.click("Continue")
    player.click_room("Sock Pit")
    assert player.sees("You flagged the Sock Pit") and player.play.game.history == []


def test_a_watched_hunter_shows_its_stack_and_the_race(launch):
    player = launch("mountain.tertiary")
    player.click("Watch stack")
    player.wait(1)
    assert player.sees("last in, first out") and player.sees("Helm Room next") and player.sees("Breadth-first 13 9")


def test_a_mountain_is_chosen_by_size_and_seed(launch):
    player = launch()
    player.click("Wumpus Mountain", "Custom game", "Size: less", "Seed", "4")
    player.press("2", "7", "BACKSPACE", "ENTER")
    player.click("Start")
    assert (player.play.game.seed, len(player.play.state["rooms"])) == (42, 28)


def test_no_two_caves_of_a_lopsided_tree_overlap(launch):
    rooms = {"0": ["1", "2", "3"], "1": list("abcdefgh"), "3": ["4"], "4": ["5"], "a": list("ijk"), "b": list("lmn")}
    layout = launch("mountain.binary", rooms={"Treasure Room": ["0"], **rooms}).play.layout
    assert all(
        abs(one[0] - other[0]) >= 128 or one[1] != other[1] for one, other in combinations(layout.centres.values(), 2)
    )
