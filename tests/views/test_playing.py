import shutil

import pytest
from PIL import ImageChops

from tests.views.player import Player


def test_a_refused_deploy_shows_its_reason(launch):
    player = launch("colony.water")
    player.press("1")
    player.click_place(0, 1)
    assert player.sees("Harvester cannot swim.")


def test_the_remover_removes(launch):
    player = launch("colony.test")
    for card in ("Card harvester", "Remover"):
        player.click(card)
        player.click_place(0, 3)
    assert player.play.game.history == ["deploy harvester 0 3", "remove 0 3"]


def test_the_remover_evicts_when_it_is_picked_twice(launch):
    player = launch("colony.to-the-letter")
    for move in ("deploy harvester 0 3", *["end"] * 4, "deploy bodyguard 0 3"):
        player.play.attempt(move)
    player.press("X", "X")
    assert player.sees("Evict")
    player.click_place(0, 3)
    assert [ant["kind"] for ant in player.play.state["ants"]] == ["bodyguard"]


def test_a_press_on_the_board_that_a_dialog_interrupts_is_forgotten(launch):
    player = launch("colony.test")
    player.press("1")
    place = player.pixels(*player.play.camera.to_screen(*player.play.layout.box((0, 3)).centre))
    player.send("on_mouse_press", *place, 1, 0)
    player.press("P")
    player.send("on_mouse_release", *place, 1, 0)
    player.click("Resume")
    assert player.at == "ColonyScreen" and player.play.game.history == []


def test_auto_play_ends_a_turn_every_three_seconds_while_the_player_deploys(launch):
    player = launch("colony.test")
    player.press("A", "1")
    player.wait(2.8)
    player.click_place(0, 0)
    assert player.play.game.turn == 0
    player.wait(0.4)
    assert player.play.game.turn == 1
    player.press("P")
    player.wait(9)
    player.press("P", "F")
    player.wait(3.1)
    assert player.play.game.turn == 3


def test_a_turn_that_loses_is_announced_unless_the_forecast_is_off(launch):
    player = launch("colony.test")
    player.press(*["SPACE"] * 9)
    assert not player.sees("lose the game")
    player.press("SPACE")
    assert player.sees("Ending this turn will lose the game!")
    player.press("V")
    assert not player.sees("lose the game")


def test_pointing_at_a_card_or_a_crowd_explains_it(launch):
    player = launch("colony.insane", waves=[{"turn": 0, "count": 20, "tunnel": 0, "armor": 4}])
    player.point(240, 60)
    assert player.sees("0 to 3 places ahead")
    player.press("SPACE")
    player.wait(1)
    player.point(1038, 280)
    assert player.sees("20 bees")
    player.wait(0.6)
    assert player.sees("20 with armor 4")


def test_every_ant_of_a_long_palette_can_be_reached(launch):
    player = launch("colony.sandbox")
    player.press("E", "8")
    player.click_place(0, 0)
    assert player.play.game.history == ["deploy medic 0 0"]


def test_a_large_board_is_panned_by_dragging_which_deploys_nothing(launch):
    player = launch("colony.full", tunnels=10, length=30)
    player.press("1", "EQUAL", "EQUAL", "EQUAL")
    before = player.play.camera.view
    player.send("on_mouse_press", 600, 300, 1, 0)
    player.send("on_mouse_drag", 500, 300, -100, 0, 1, 0)
    player.send("on_mouse_release", 500, 300, 1, 0)
    assert player.play.camera.view.left > before.left and player.play.game.history == []
    player.click_place(5, 16)
    assert player.play.game.history == ["deploy harvester 5 16"]


def test_undo_and_redo(launch):
    player = launch("yard.classic")
    player.press("SPACE", "SPACE")
    state = player.play.state
    player.press("Z", "Z")
    assert player.play.game.turn == 0
    player.click("Redo", "Redo")
    assert player.play.state == state


def test_continue_resumes_after_the_mod_is_gone(launch, write):
    mod = write("[colony.x]\nname = 'Mine'\nwaves = 'full'", "m/mod.toml").parent
    player = launch("colony.x", mod)
    player.press("SPACE", "SPACE", "SPACE")
    state = player.play.state
    shutil.rmtree(mod)
    player = launch()
    player.press("ENTER")
    assert player.play.state == state
    player.press("R")
    assert player.play.game.turn == 0


def test_a_replay_can_be_stepped_and_scrubbed_but_not_played(launch, window, home):
    from recess.saves.save_file import open_save

    launch("colony.full").press(*["SPACE"] * 10)
    player = Player(window, home, lambda _: open_save(window.profile.saves()[0], resume=False))
    player.press("RIGHT", "RIGHT", "LEFT", "1")
    player.click_place(0, 0)
    assert player.play.game.history == ["end"]
    player.click("Scrub")
    assert player.play.game.turn == 5


def test_saving_a_mod_replays_the_moves_and_keeps_the_earlier_game(launch, write, window):
    player = launch("colony.ten-food", write("[ant.wall]\ncost = 1"))
    player.press("3", "ENTER", "ENTER", "SPACE", "RIGHT", "ENTER")
    write("[ant.wall]\ncost = 1\narmor = 9")
    player.wait(0.5)
    assert [ant["armor"] for ant in player.play.state["ants"]] == [9, 9]
    write("[ant.wall]\ncost = 1\narmour = 5")
    player.wait(0.5)
    assert player.sees('mod.toml:3: ant.wall: unknown key "armour"') and player.play.state["ants"][0]["armor"] == 9
    write("[ant.wall]\ncost = 10")
    player.wait(0.5)
    assert player.sees("1 move could not be replayed") and not player.sees("armour")
    assert sorted(len(window.profile.peek(path).moves) for path in window.profile.saves()) == [2, 3, 3]


@pytest.mark.parametrize("size", [(960, 540), (1500, 700), (1000, 900)])
def test_clicks_land_at_any_window_size(launch, size):
    player = launch("colony.full")
    player.resize(*size)
    player.click("Card harvester")
    player.click_place(2, 7)
    assert player.play.game.history == ["deploy harvester 2 7"]


def test_a_mod_s_own_picture_is_drawn(launch, write):
    from tests.content.test_files import png

    write(png(), "a.png")
    player = launch("colony.test", write("[ant.harvester]\nlook = 'a.png'"))
    assert player.screenshot().getpixel((153, 45)) == (255, 0, 0)


def test_the_forecast_shows_friendly_fire_before_any_bee_has_come(launch):
    player = launch("colony.sandbox")
    for move in ("deploy laser 0 0", "deploy hungry 0 8"):
        player.play.attempt(move)
    assert player.play.forecast.dies == {player.play.state["ants"][1]["id"]: 1}


def test_a_replay_offers_only_its_own_controls(launch):
    player = launch("yard.classic")
    player.press("SPACE")
    player.play.replay()
    live = {spot.name for spot in player.window.compose().spots if spot.press}
    assert live == {"Back", "Play", "Step on", "Speed", "Scrub"}


def test_a_continued_custom_game_restarts_and_replays_as_it_began(launch):
    launch("colony.test", food={"add": 5}, waves="insane").press("SPACE")
    player = launch()
    player.click("Continue")
    player.play.replay()
    player.press("RIGHT")
    assert player.play.game.turn == 1
    player.press("ESCAPE", "R")
    assert (player.play.state["food"], player.play.state["hive"]) == (7, 34)


@pytest.mark.parametrize("size", [(1280, 720), (1500, 700), (1000, 900)])
def test_the_bar_is_the_same_when_it_is_copied_and_changes_with_the_game(launch, size):
    player = launch("colony.ten-food")
    player.resize(*size)
    (left, top), (right, bottom) = player.pixels(0, 720), player.pixels(1280, 720 - 120)
    player.press("2")
    _, drawn, copied = (player.screenshot().crop((left, top, right, bottom)).tobytes() for _ in range(3))
    player.click_place(0, 0)
    assert drawn == copied != player.screenshot().crop((left, top, right, bottom)).tobytes()


def test_a_card_held_for_one_frame_leaves_no_arrow_behind(launch):
    player = launch("colony.ten-food")
    player.press("2")
    settled = [player.screenshot().crop((250, 0, 900, 145)) for _ in range(3)][-1]
    player.press("5")
    player.screenshot()
    player.press("2")
    difference = ImageChops.difference(player.screenshot().crop((250, 0, 900, 145)), settled)
    assert max(difference.tobytes()) <= 2  # Drawing the same sprites again can round a pixel the other way.


def test_a_reload_closes_the_dialogs_of_the_old_game_even_under_a_menu(launch, write):
    mod = write("[ant.wall]\narmor = 5")
    player = launch("colony.test", mod)
    player.click("Pause", "Almanac")
    write("[ant.wall]\narmor = 66")
    player.wait(1)
    player.click("Back")
    assert player.at == "ColonyScreen" and player.play.content.ants["wall"].armor == 66


@pytest.mark.parametrize("key", ["SPACE", "A", "B"], ids=["by hand", "auto-play", "a bot"])
def test_a_turn_past_the_limit_of_work_stops_the_game_where_it_was(launch, write, monkeypatch, key):
    monkeypatch.setattr("recess.engine.work.MOST_LOOKS", 100)
    mod = write("[bee.x]\nheals = {}\n[colony.x]\nfood = 0\nwaves = [{ turn = 0, bee = 'x', count = 20, tunnel = 0 }]")
    player = launch("colony.x", mod)
    player.press("SPACE", key)
    player.wait(4)
    assert player.sees('"heals" takes one turn past its limit') and player.play.bot is None
    player = launch()
    player.click("Continue")
    assert player.play.game.history == ["end"]
