from recess.bots import bot_for
from tests.views.test_yard_match import ARROWS
from tests.worlds.test_fair import EVENING, TINY

SCREENS = {"recess": "YardScreen", "mountain": "MountainScreen", "night": "ColonyScreen"}


def make(player, move):
    """With the control that a person would use."""
    match move.split():
        case ["next"]:
            if player.play.state.get("phase") is None:
                player.wait_for("StageResult")
            player.click("Go on")
        case ["fit", item, ant]:
            player.click(f"Trash {item}", f"Ant {ant}")
        case ["unfit" | "climb" | "recruit", *_]:
            player.click(move)
        case ["enter", *room]:
            player.click_room(" ".join(room))
        case ["deploy", ant, tunnel, place]:
            player.click(f"Card {ant}")
            player.click_place(int(tunnel), int(place))
        case ["remove", tunnel, place]:
            player.click("Remover")
            player.click_place(int(tunnel), int(place))
        case _ if player.play.game.spectating:
            player.play.attempt(move)
        case _:
            player.press(ARROWS.get(move, "SPACE"))


def test_a_week_from_the_title_to_the_award(launch):
    player = launch()
    player.window.adjust(introduced=["fair", "yard-bell", "mountain-pyramid", "colony"], speed=4, forecast=False)
    player.click("Science Fair", "Seed", "2", "Use it", "fair.easy-week")
    session, seen = player.play.session, set()
    bot = bot_for(session.game, "planner", effort=0.05)
    while not session.game.outcome:
        phase, move = session.state["phase"], bot.choose(session.game)
        assert type(player.play).__name__ == SCREENS.get(phase, "FixedWeekScreen")
        if phase not in seen:
            seen.add(phase)
            player.screenshot()
        at = session.at
        make(player, move)
        assert session.game.history[at:] == [move]
    assert len(seen) == 7 and session.game.outcome == "won"
    assert player.sees(session.state["award"]["name"]) and player.sees("Seed 2, Easy Week")
    assert player.window.profile.progress.stars("fair.easy-week").won


def evening(launch, write):
    player = launch("fair.tiny", write(TINY))
    for move in EVENING:
        player.play.attempt(move)
    return player


def test_the_preview_shows_an_ant_before_and_after_or_why_not(launch, write):
    player = evening(launch, write)
    player.choose("Trash glue")
    assert player.sees("Thrower before") and player.sees("Leaves: stuns for 1 action.") and not player.sees("Throws at")
    player.press("RIGHT")
    assert player.sees("Wall lacks the ability")


def test_undo_continue_and_replay_cross_the_stages(launch, write):
    evening(launch, write).press("Z", "Z")
    player = launch()
    player.click("Continue")
    assert type(player.play).__name__ == "MountainScreen" and player.play.state["at"] == "Gold"
    player.play.replay()
    player.press("RIGHT")
    assert player.at == "YardScreen"
    player.press("UP")
    assert player.at == "MountainScreen" and player.play.replay_controls


def test_a_mark_stays_on_its_own_day_s_mountain(launch, write):
    player = launch("fair.tiny", write(TINY))
    for move in EVENING[:-3]:
        player.play.attempt(move)
    player.press("M")
    assert player.play.mark_on(player.play.state["rooms"][1]) == "flag"
    for move in [*EVENING[-3:], "next", *["end"] * 6, "next", *EVENING[:-3]]:
        player.play.attempt(move)
    assert player.at == "MountainScreen" and player.play.mark_on(player.play.state["rooms"][1]) is None


def test_a_week_is_restarted_only_when_that_is_confirmed(launch, write):
    player = evening(launch, write)
    player.press("R", "ENTER")
    assert player.play.state["phase"] == "workbench"
    player.press("R")
    player.click("Start again")
    assert (player.at, player.play.session.at) == ("FixedWeekScreen", 0)


def test_the_keys_can_read_about_trash_in_the_yard(launch):
    player = launch("fair.week", seed=7)
    player.click("Go on")
    player.wait_for("Help")
    player.press("ENTER", "E")
    assert player.sees("As gear:")
