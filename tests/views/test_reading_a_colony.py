import pytest

ESCORTED = [{"turn": 0, "bee": "shadow", "count": 4, "tunnel": 0}, {"turn": 0, "bee": "boss", "tunnel": 0}]


def shown(player):
    return player.window.compose().canvas.words


def keep_pointing(player, seconds):
    player.window.compose()
    player.wait(seconds)


def test_a_wave_is_previewed_kind_by_kind_with_the_most_dangerous_first(launch):
    player = launch("colony.test", waves=ESCORTED)
    beside_the_mouth = [text for text, box in shown(player) if box.x > 1150 and box.y < 500]
    assert beside_the_mouth == ["next", "1", "4"]


def test_the_most_dangerous_bee_is_largest_and_a_crowd_spreads_out_under_the_cursor(launch):
    player = launch("colony.test", waves=[*ESCORTED, {"turn": 0, "bee": "hornet", "tunnel": 0, "place": 3}])
    player.press("SPACE")
    player.wait(1)
    poses = {actor.insect["kind"]: actor.end for actor in player.play._actors.values()}
    assert poses["boss"].rank == 0 and poses["boss"].size > poses["hornet"].size > poses["shadow"].size
    player.press(*["RIGHT"] * 9)
    keep_pointing(player, 0.4)
    assert [text for text, _ in shown(player) if text in ("Boss", "Shadow")] == ["Boss", *["Shadow"] * 4]


def test_a_bee_s_intent_follows_what_is_deployed(launch):
    player = launch("colony.test", food=9, ants=["wall"], waves=[{"turn": 0, "bee": "wasp"}])
    player.press("SPACE", *["RIGHT"] * 9)
    keep_pointing(player, 1)
    assert player.sees("Will fly 1 place.")
    player.press("1", "ENTER")
    keep_pointing(player, 1)
    assert player.sees("Will sting for 2.")


def test_the_names_on_cards_share_a_size_that_follows_the_setting(launch):
    player = launch("colony.test", ants=["wall", "harvester", "bodyguard"])

    def heights():
        return {box.height for text, box in shown(player) if text in ("Wall", "Harvester", "Bodyguard")}

    (usual,) = heights()
    player.window.adjust(text_size=130)
    (larger,) = heights()
    assert larger > 1.2 * usual


def test_the_longest_names_are_whole_on_the_narrowest_cards(launch, content):
    longest = sorted(content.ants, key=lambda id: -len(content.ants[id].name))[:10]
    player = launch("colony.test", ants=longest)
    player.resize(960, 540)
    assert [text for text, _ in shown(player) if text.endswith("...")] == []


@pytest.mark.parametrize("forecast", [True, False])
def test_playing_on_stops_short_of_a_loss_and_will_not_go_further(launch, forecast):
    player = launch("colony.test", ants=["laser"], waves=[{"turn": 0, "place": 2}])
    player.window.adjust(forecast=forecast, speed=4)
    for turn, reason in [(1, "A wave has come in."), (3, "about to get through."), (3, "Space ends the turn")]:
        player.press("N")
        player.wait(0.8)
        assert player.play.game.turn == turn and player.sees(reason)


def test_a_level_that_is_won_offers_to_finish_with_ordinary_moves(launch):
    player = launch("colony.test", food=4, waves=[{"turn": 20}])
    player.wait(0.2)
    assert not player.sees("This is won")
    player.click("Card thrower")
    player.click_place(0, 0)
    player.wait(1)
    player.click("Finish")
    player.wait(2)
    session = player.play.session
    assert player.at == "ResultDialog" and session.game.outcome == "won" and session.help == set()
    assert session.game.history == ["deploy thrower 0 0", *["end"] * session.game.turn]
