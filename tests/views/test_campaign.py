def test_a_lesson_is_won_by_following_its_prompts_and_opens_the_next(launch):
    player = launch()
    player.click("Ant Colony", "campaign.long-afternoon", "colony.lunch-money")
    assert player.at == "CampaignScreen" and player.sees("That level is locked.")
    player.click("colony.first-leaf")
    player.wait_for("Help")
    player.click("Play")
    assert player.sees("Pick the thrower's card")
    player.click("Card thrower")
    player.click_place(0, 0)
    assert player.sees("Now end the turn")
    player.press(*["SPACE"] * 8)
    player.wait_for("ResultDialog")
    player.press("ENTER")
    assert player.play.game.level == "colony.lunch-money"
    player.press("ESCAPE")
    assert player.sees("3 / 75")


def test_a_mod_can_add_a_campaign_over_any_worlds(launch, write):
    write("[campaign.tour]\nlevels = ['mountain.binary', 'yard.classic']", "home/mods/a.toml")
    player = launch()
    player.click("Wumpus Mountain", "campaign.tour", "mountain.binary")
    player.wait_for("Help")
    player.press("ENTER", "RIGHT", "ENTER", "ENTER", "ENTER")
    player.wait_for("ResultDialog")
    player.click("Next level")
    assert player.play.game.level == "yard.classic"


def test_a_continued_level_leads_on_to_the_next(launch):
    launch("colony.first-leaf").press("1", "ENTER", "ENTER")
    player = launch()
    player.click("Continue")
    player.press(*["SPACE"] * 8)
    player.wait_for("ResultDialog")
    player.click("Next level")
    assert player.play.game.level == "colony.lunch-money"


def test_a_score_no_better_than_one_from_before_an_undo_is_no_new_best(launch):
    player = launch("colony.endless")
    player.press(*["SPACE"] * 11)
    player.wait_for("ResultDialog")
    assert player.sees("A new best!")
    player.press("Z", "SPACE")
    player.wait_for("ResultDialog")
    assert player.sees("Your best is 11.")
