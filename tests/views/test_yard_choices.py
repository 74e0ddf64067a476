"""Swapping, judging the trash, and handing in, at the window."""

import pytest

WEEK = """
[yard.row]
like = "year-lawn"
classmates = ["ralph"]
legend = { t = "tire-iron", g = "glasses", v = "vitamin-c", l = "dried-lizard" }
map = "HSDCtgvl."

[fair.short]
like = "week"
days = [{ name = "Monday", yard = "row", colony = "fair-monday" }]
"""


@pytest.fixture
def recess(launch, write):
    player = launch("fair.short", write(WEEK))
    player.click("Go on")
    player.wait_for("Help")
    player.press("ENTER")
    return player


def kinds(player):
    return [item["kind"] for item in player.play.state["classmates"][0]["pockets"]]


def spot(player, name):
    return next(spot.box for spot in player.window.compose().spots if spot.name == name)


def point_at(player, row, col):
    from recess.views.yard.layout import centre

    player.point(*player.play.camera.to_screen(*centre(row, col)))


def test_full_pockets_swap_by_mouse_and_by_digit_until_the_player_walks_on(recess):
    from recess.views.yard.field import figure_box

    recess.press(*["RIGHT"] * 4)
    assert recess.sees("Pockets full: swap the dried lizard for...")
    assert not spot(recess, "Pockets full").overlaps(recess.play.camera.box_on_screen(figure_box((0, 7))))
    recess.click("Swap pocket 2")
    assert kinds(recess) == ["tire-iron", "dried-lizard", "vitamin-c"]
    recess.press("1", "9")
    assert kinds(recess) == ["glasses", "dried-lizard", "vitamin-c"]
    recess.press("RIGHT")
    assert not recess.sees("Pockets full")


def test_the_list_says_what_trash_does_lights_what_is_pointed_at_and_walks_there(recess):
    from recess.views.kit.palette import CREAM, INK

    assert recess.color_of("Reach +4") == CREAM
    point_at(recess, 0, 5)
    assert recess.color_of("Reach +4") == INK
    recess.click("Trash at 0 5")
    recess.wait(1)
    assert kinds(recess) == ["tire-iron", "glasses"]


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_tip_covers_neither_the_player_nor_the_route(launch, text_size):
    from recess.views.kit.tooltip import _layout
    from recess.views.yard.field import figure_box
    from recess.views.yard.layout import box_of

    player = launch("yard.bell")
    player.window.adjust(text_size=text_size)
    screen = player.play
    for trash in screen.state["litter"][::4]:
        cell = trash["row"], trash["col"]
        screen.camera.reveal(*box_of(*cell).centre)
        point_at(player, *cell)
        tip, _ = _layout(player.window.compose()._tooltip, text_size / 100)
        route = screen._routes.cells_of(screen._routes.route_to([cell]))
        boxes = [figure_box(screen._routes.start), *(box_of(*each) for each in route)]
        is_in_the_panel = tip.left >= screen.camera.area.right
        assert is_in_the_panel or not any(tip.overlaps(screen.camera.box_on_screen(box)) for box in boxes)


def test_empty_pockets_are_handed_in_only_at_the_second_attempt(recess):
    recess.press("G")
    recess.wait(1)
    assert recess.sees("Your pockets are empty!") and recess.play.game.history == []
    recess.press("G")
    recess.wait_for("StageResult")


def test_a_key_that_is_held_down_stops_at_the_warning(recess):
    from pyglet.window import key

    recess.send("on_key_press", key.LEFT, 0)
    recess.wait(2)
    assert recess.sees("Your pockets are empty!") and recess.play.game.history == ["west"]


@pytest.mark.parametrize(
    ("level", "has_stars"), [("yard.short-break", True), ("yard.bell", False), ("colony.full", False)]
)
def test_a_hint_s_tip_speaks_of_stars_only_in_a_campaign(launch, level, has_stars):
    player = launch(level)
    player.point(*spot(player, "Hint").centre)
    assert player.sees("Hint (H)") and player.sees("third star") == has_stars


def test_the_almanac_gives_a_snack_no_value_and_its_frequency_in_a_word(launch):
    player = launch()
    player.click("Almanac", "Trash", "Next page", "trash.glue")
    assert player.sees("a snack common") and not player.sees("value")


@pytest.mark.parametrize(("below", "is_labelled"), [(".", True), ("t", False)])
def test_the_door_s_label_gives_way_to_trash(launch, below, is_labelled):
    player = launch("yard.bell", map=f"HDCt\n.{below}..", legend={"t": "tire-iron"}, classmates=["ralph"])
    assert player.sees("Door") == is_labelled
