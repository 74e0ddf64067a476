from recess.views.kit.palette import CORAL, GOLD
from tests.worlds.test_fair import RECESS, TINY

WORTHLESS_TIRE_IRON = TINY + "[trash.tire-iron]\nvalue = 0"


def test_a_lost_match_has_a_coral_title_though_it_shows_the_winner_s_project(launch):
    player = launch("yard.short-break")
    player.click("Hand in")
    player.wait(1)
    assert player.sees("Your pockets are empty!") and player.play.game.turn == 0
    player.click("Hand in")
    player.wait_for("ResultDialog")
    winner = next(classmate for classmate in player.play.state["classmates"] if classmate["winner"])
    assert player.sees(winner["pockets"][0]["name"]) and player.color_of("Out-scienced") == CORAL


def test_a_week_s_hand_in_has_a_gold_title_though_a_rival_did_better(launch, write):
    rivalry = TINY.replace('["ralph"]', '["ralph", "possum"]\nrivals = "nearest"').replace("HDCtgl", "HDCt.Ctt")
    player = launch("fair.tiny", write(rivalry))
    player.window.adjust(introduced=["fair", "yard"])
    for move in ("next", "east", "west", "west"):
        player.play.attempt(move)
    player.wait_for("StageResult")
    assert player.play.game.outcome == "lost" and player.color_of("Handed in") == GOLD


def test_a_worthless_item_shows_its_value(launch, write):
    player = launch("yard.tiny", write(WORTHLESS_TIRE_IRON))
    for move in RECESS[1:]:
        player.play.attempt(move)
    player.wait_for("ResultDialog")
    assert player.sees(f"0 {player.play.content.trash['tire-iron'].name}")


def test_in_a_week_only_what_was_eaten_shows_no_value(launch, write):
    player = launch("fair.tiny", write(WORTHLESS_TIRE_IRON))
    player.window.adjust(introduced=["fair", "yard"])
    for move in RECESS:
        player.play.attempt(move)
    player.wait_for("StageResult")
    iron, lizard, glue = (player.play.content.trash[id] for id in ("tire-iron", "dried-lizard", "glue"))
    assert player.sees(f"0 {iron.name} {lizard.value} {lizard.name} {glue.name}")
