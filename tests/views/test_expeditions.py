from recess.bots.hints import hint_for
from tests.terminal.test_prompt import SMALL_EXPEDITION

LEVEL = "mountain.expedition"


def test_a_find_is_named_and_bagged_and_the_hunter_leaves_by_mouse(launch):
    player = launch(LEVEL, **SMALL_EXPEDITION)
    player.point(*player.play.camera.to_screen(*player.play.layout.centres[1]))
    assert player.sees("Bundle (1 piece of trash)") and player.sees("2 oil") and not player.sees("Watch a hunter")
    player.click("Shoot")
    player.click_room("Sock Pit")
    player.click_room("Sock Pit")
    player.click("Leave")
    player.wait_for("ResultDialog")
    assert player.play.game.history == ["shoot Sock Pit", "enter Sock Pit", "leave"]
    assert player.sees("In the bag: Bundle.")


def test_shooting_and_leaving_need_no_mouse(launch):
    player = launch(LEVEL, **SMALL_EXPEDITION)
    player.press("X", "LEFT", "ENTER", "X")
    assert player.sees("You have no arrow")
    player.press("ENTER", "G")
    assert player.play.game.history == ["shoot Sock Pit", "enter Sock Pit", "leave"]


def test_the_last_drop_takes_a_second_click(launch):
    player = launch(LEVEL, **SMALL_EXPEDITION | {"expedition": SMALL_EXPEDITION["expedition"] | {"oil": 1}})
    player.click_room("Sock Pit")
    assert player.sees("Last drop!") and player.play.game.history == []
    player.click_room("Sock Pit")
    player.wait_for("ResultDialog")
    assert player.sees("The lantern ran dry!") and not player.sees("Last drop!")


def test_the_two_clicks_for_the_last_drop_are_on_one_room_running(launch):
    player = launch(LEVEL, **SMALL_EXPEDITION | {"expedition": {"oil": 1, "finds": []}})
    first, second, *_ = (room["name"] for room in player.play.state["rooms"] if room["status"] == "open")
    for name in (first, second, first):
        player.click_room(name)
    assert player.play.game.history == []


def test_enter_after_each_hint_shoots_where_it_should_and_finds_the_scales(launch):
    finds = [*SMALL_EXPEDITION["expedition"]["finds"], "purse", "bundle"]
    player = launch(LEVEL, seed=3, pyramid={"rooms": 36, "wumpuses": 8}, expedition={"oil": 4, "finds": finds})
    game = player.play.game
    while not game.outcome:
        (move,) = hint_for(game).moves
        player.press("H", "ENTER")
        assert game.history[-1] == move
    player.wait_for("ResultDialog")
    assert player.sees("The golden scales!") and player.sees("Wumpus's hoard")


def test_the_hint_speaks_of_stars_only_in_a_campaign(launch):
    for level, has_stars in (("mountain.expedition", False), ("mountain.fresh-air", True)):
        player = launch(level)
        (box,) = (spot.box for spot in player.window.compose().spots if spot.name == "Hint")
        player.point(*box.centre)
        assert player.sees("says why") and player.sees("star") == has_stars


def test_the_down_key_goes_one_floor_at_a_time(launch):
    player = launch("mountain.expedition")
    centres = player.play.layout.centres
    floors = sorted({centres[room["id"]][1] for room in player.play.state["rooms"]})
    reached = [centres[player.play._chosen][1]]
    for _ in floors[1:]:
        player.press("DOWN")
        reached.append(centres[player.play._chosen][1])
    assert reached == floors


def test_the_key_that_hands_in_does_not_leave_an_unentered_mountain_without_a_warning(launch):
    player = launch(LEVEL, **SMALL_EXPEDITION)
    player.press("G")
    assert player.sees("You have not been in yet") and not player.play.game.history
    player.press("G")
    assert player.play.game.history == ["leave"]


def test_a_notice_covers_no_room(launch):
    player = launch(LEVEL)
    player.press("G")
    words = player.window.compose().canvas.words
    (notice,) = (box for text, box in words if "You have not been in" in text)
    rooms = [player.play.camera.to_screen(*centre) for centre in player.play.layout.centres.values()]
    notice_top = 720 - notice.bottom  # Drawn words count from the foot of the screen.
    assert notice_top > max(y for _, y in rooms) + 30
