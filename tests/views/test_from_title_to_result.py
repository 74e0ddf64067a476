"""Each world from the title screen to its result, by mouse alone and by keyboard alone."""


def test_the_colony_by_mouse(launch):
    player = launch()
    player.click("Ant Colony", "colony.ten-food")
    player.wait_for("Help")
    assert player.sees("Beat every bee")
    player.click("Play", "Card thrower")
    player.click_place(0, 0), player.click_place(0, 1)
    while not player.play.game.outcome:
        player.click("End turn")
    player.wait_for("ResultDialog")
    assert player.sees("The colony stands!")
    player.click("Retry")
    player.wait(0.1)
    assert (player.at, player.play.game.history) == ("ColonyScreen", [])


def test_the_colony_by_keyboard(launch):
    player = launch()
    player.press("RIGHT")
    player.press("ENTER", "RIGHT", "RIGHT", "DOWN", "ENTER")
    player.wait_for("Help")
    player.press("ENTER", "1", "RIGHT", "RIGHT", "ENTER")
    assert player.play.game.history == ["deploy harvester 0 1"]
    player.press(*["SPACE"] * 12)
    player.wait_for("ResultDialog")
    assert player.sees("The bees got through")
    player.press("ESCAPE")
    assert player.at == "LevelsScreen"
    player.press("ESCAPE")
    assert player.at == "TitleScreen"


def test_the_yard_by_mouse(launch):
    from recess.views.yard.layout import centre

    player = launch()
    player.click("Schoolyard", "yard.classic")
    player.wait_for("Help")
    player.click("Play")
    heap = player.play.state["litter"][0]
    player.click_board(*centre(heap["row"], heap["col"]))
    player.wait(1)
    assert player.play.game.turn > 0
    player.click("Hand in", "Hand in")  # The first press warns of an empty project.
    player.wait_for("ResultDialog")
    assert player.sees("MOST INTELLIGENT STUDENT AWARD")
    player.click("Back")
    assert player.at == "LevelsScreen"


def test_the_yard_by_keyboard(launch):
    player = launch()
    player.press("RIGHT", "RIGHT", "ENTER", "RIGHT", "ENTER")
    player.wait_for("Help")
    player.press("ESCAPE")
    step = player.play.game.moves()[0]
    player.press({"north": "UP", "south": "DOWN", "east": "RIGHT", "west": "LEFT"}[step], "SPACE")
    assert player.play.game.history == [step, "wait"]
    player.press("B")
    player.wait_for("ResultDialog")
    winner = next(classmate for classmate in player.play.state["classmates"] if classmate["winner"])
    assert player.sees(winner["pockets"][0]["name"][:10])


def test_the_mountain_by_mouse(launch):
    player = launch()
    player.click("Wumpus Mountain", "mountain.lair")
    player.wait_for("Help")
    player.click("Play")
    player.click_room("Goat Stairs"), player.click_room("Bone Closet")
    assert player.sees("We smell a Wumpus!")
    player.click_room("Cosy Corner")
    player.wait_for("ResultDialog")
    player.wait(1)
    assert player.sees("The Wumpus got us!")
    player.click("Undo", "Watch queue")
    player.wait(1)
    assert player.play.state["at"] == "Drip Hall"


def test_the_mountain_by_keyboard(launch):
    player = launch()
    player.choose("Wumpus Mountain")
    player.press("RIGHT", "ENTER")
    player.wait_for("Help")
    player.press("ENTER", "RIGHT", "ENTER", "ENTER", "ENTER")
    player.wait_for("ResultDialog")
    assert player.play.game.outcome == "won"
    player.choose("Replay")
    player.wait(5)
    assert player.play.replay_controls and player.play.state["at"] == "Treasure Room"
