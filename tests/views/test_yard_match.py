from tests.campaign.solutions import solutions

ARROWS = {"north": "UP", "south": "DOWN", "east": "RIGHT", "west": "LEFT", "wait": "SPACE"}


def test_a_match_goes_through_half_time_to_its_stars(launch):
    player = launch("yard.return-match")
    assert player.sees("Bell in 36 rounds") and player.sees("6 steps to Hoover")
    for number, move in enumerate(solutions()["yard.return-match"]):
        if player.play.state["leg"]["over"]:
            player.wait_for("HalfTime")
            player.click("Next leg")
        elif player.play.game.spectating:
            player.play.attempt(move)
        else:
            player.press(ARROWS[move])
        assert player.play.session.at == number + 1
    player.wait_for("ResultDialog")
    assert player.sees("over 2 legs") and all(player.window.profile.progress.stars("yard.return-match"))


def test_two_players_have_keys_of_their_own_and_may_press_early(launch):
    player = launch("yard.two-players", map="HSD....\nSS.C.C.\nSS.....")
    player.press("S")
    assert player.play.game.history == []
    player.press("UP")
    player.wait(0.1)
    player.press("RIGHT", "A")
    assert player.play.game.history == ["north", "south", "east", "west"]


def test_a_hint_draws_a_route_and_costs_a_star(launch):
    player = launch("yard.short-break")
    player.click("Hint")
    assert player.sees("Hint: Go for the") and player.play.session.help == {"hint"}


def test_a_click_never_walks_over_unproved_ground(launch):
    from recess.views.yard.layout import centre

    player = launch("yard.hole-in-the-fence")
    player.click_board(*centre(2, 15))
    assert player.sees("proved safe") and player.play.game.history == []


def test_handing_in_queues_behind_a_rival_in_the_door(launch):
    player = launch("yard.bell", map="HSSSSD.C\nSSSSSC..", legs=1)
    player.play.attempt("wait")
    player.click("Hand in")
    player.wait_for("ResultDialog", seconds=20)
