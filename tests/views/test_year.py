import pytest

import recess
from recess.bots import bot_for
from recess.content.words.gear_summary import gear_summary
from recess.saves.session import Session
from tests.views.player import Player
from tests.views.test_week import make
from tests.worlds.test_year import DEFENCE, EVENING, RECESS, TINY


@pytest.fixture
def tiny(window, home, write):
    def tiny(*moves, mod=""):
        mods = [write(TINY), write(mod or "[fair.tiny]", "more.toml")]
        player = Player(window, home, lambda content: recess.Game(content, "fair.tiny", 1), mods)
        for move in moves:
            player.play.attempt(move)
        return player

    return tiny


def box_of(player, name):
    return next(spot.box for spot in player.window.compose().spots if spot.name == name)


def can_press(player, name):
    return any(spot.name == name and spot.press and not spot.is_only_read for spot in player.window.compose().spots)


def go_on_by_itself(player):
    at = player.play.session.at
    for _ in range(40):
        if player.play.session.game.history[at:] != ["next"]:
            player.wait(0.25)
    assert player.play.session.game.history[at:] == ["next"] and not player.screen.see_through


def test_a_week_needs_no_page_of_rules_and_no_confirmation(tiny):
    player = tiny()
    game = player.play.session.game
    player.click("be tiny")
    for gear in (["fit tire-iron wall", "fit vitamin-c wall"], []):
        player.wait(0.3)
        player.click("attend 0")
        for move in RECESS[1:-1]:
            make(player, move)
        go_on_by_itself(player)
        assert player.sees("The scales bring one")
        player.click("Leave")
        go_on_by_itself(player)
        for move in gear:
            make(player, move)
        player.click("Go on")
        for move in DEFENCE[1:]:
            make(player, move)
        while not game.stage().outcome:
            make(player, "end")
        go_on_by_itself(player)
    player.wait(1)
    assert player.sees("Tin") and player.sees("Score 32") and player.sees("Now open: Year 2 and Moose!")
    player.click("Next year")
    assert player.play.session.game.level == "fair.year-2"
    assert can_press(player, "be moose") and not can_press(player, "be dot")
    player.press("ESCAPE")
    player.click("Shelf")
    assert player.sees("Tiny: Tin")


def test_nothing_moves_under_the_mouse_in_the_evening(tiny):
    player = tiny(*EVENING)
    names = ("Trash vitamin-c", "buy trash gnu-compiler")
    before = [box_of(player, name) for name in names]
    player.click("Trash tire-iron", "Sell", "buy sticker good-arm")
    assert [box_of(player, name) for name in names] == before
    assert player.play.state["money"] == 54 + 2 - 18


def test_a_sticker_is_bought_and_peeled_by_keys_alone(tiny):
    player = tiny(*EVENING)
    for name in ("buy sticker good-arm", "buy sticker second-helpings", "Go on"):
        player.choose(name)
    assert player.sees("Peel 1 off first")
    for name in ("Sticker good-arm", "Sell", "Go on"):
        player.choose(name)
    assert player.at == "ColonyScreen" and player.play.session.state["stickers"] == ["second-helpings"]


def test_a_week_in_earnest_has_no_bot_and_no_undo_of_what_was_seen(tiny):
    player = tiny(*EVENING, *DEFENCE, "end")
    at = player.play.session.at
    player.press("Z", "B")
    assert (player.play.session.at, player.play.bot, player.play.session.help) == (at, None, set())
    assert player.sees("cannot be taken back") and player.sees("only in a practice week")


def test_practice_opens_every_year_and_pupil(launch):
    player = launch()
    player.click("Science Fair")
    assert can_press(player, "fair.year-1") and not can_press(player, "fair.year-2")
    player.click("Practice", "fair.year-8", "be possum")
    player.press("Z")
    assert (player.play.state["phase"], len(player.play.state["twists"])) == ("enrolment", 7)


def test_every_page_of_a_real_week_replays_at_the_largest_text(window, home, content):
    game = recess.Game(content, "fair.year-1", 1)
    bot = bot_for(game, "greedy")
    session = Session(game)
    pages = {}
    while not game.outcome:
        pages[session.state["phase"]] = session.at
        session.play(bot.choose(game))
    pages["fair"] = session.at
    player = Player(window, home, lambda content: Session(game.again(1), session.record))
    window.adjust(text_size=150)
    for phase, at in sorted(pages.items(), key=lambda page: page[1]):
        player.play.seek(at)
        assert player.play.session.state["phase"] == phase and player.window.compose().canvas.words
    assert len(pages) == 8


def test_the_almanac_spells_out_a_mods_sticker(launch, write):
    mod = write("[sticker.mine]\nants.armor = { add = 2 }\nwhich.dearest = 3\nnight.food = { add = 1 }")
    player = launch(None, mod)
    player.click("Almanac", "Stickers")
    assert player.sees("Ants that cost 3 or less: Armor +2.") and player.sees("food +1")


def test_an_example_mod_is_installed_from_the_mods_page(launch):
    player = launch()
    player.click("Mods", "Install deep-end.toml")
    assert "colony.deep-end" in player.window.content.titles() and not can_press(player, "Install deep-end.toml")


def test_a_stage_that_is_over_takes_no_more_moves(tiny):
    player = tiny(*EVENING[:-1])
    player.click_room(next(room["name"] for room in player.play.state["rooms"] if room["finds"]))
    player.press("G")
    assert not player.sees("no move")
    go_on_by_itself(player)


def test_a_double_click_on_a_pupil_chooses_no_timetable(window, home):
    player = Player(window, home, lambda content: recess.Game(content, "fair.year-1", 1))
    at = box_of(player, "be ralph")
    player.click_at(at.x, at.y)
    assert box_of(player, "attend 0").holds(at.x, at.y)
    player.click_at(at.x, at.y)
    assert player.play.session.game.history == ["be ralph"]
    player.wait(0.3)
    player.click_at(at.x, at.y)
    assert player.play.session.game.history == ["be ralph", "attend 0"]


def test_a_week_that_was_left_is_continued_from_the_fair_s_menu(launch):
    player = launch()
    player.click("Science Fair")
    assert not can_press(player, "Continue")
    player.click("fair.year-1", "be ralph")
    player.press("ESCAPE", "ENTER")
    assert player.play.session.game.history == ["be ralph"]


def test_the_fair_s_menu_does_not_offer_to_continue_another_world(launch):
    launch("colony.test").press("SPACE")
    player = launch()
    player.click("Science Fair")
    assert not can_press(player, "Continue")


def test_the_first_key_on_a_page_leads_to_its_first_choice(launch):
    player = launch("fair.year-1")
    player.press("ENTER")
    assert player.screen.focus == "be ralph" and player.play.session.at == 0
    player.press("ENTER", "ENTER")
    assert player.screen.focus == "attend 0" and player.play.session.at == 1


def test_the_first_key_of_an_evening_leads_to_the_trash(tiny):
    player = tiny(*EVENING)
    player.press("ENTER")
    assert player.screen.focus.startswith("Trash ")


@pytest.mark.parametrize("opened", [["Practice"], []])
def test_a_year_s_hardships_can_be_read_by_keys_alone(launch, opened):
    player = launch()
    player.click("Science Fair", *opened)
    player.press("RIGHT")
    assert player.screen.focus == "fair.year-2" and player.sees("Short Wick:")


@pytest.mark.parametrize("moves", [EVENING[:2], [*EVENING, "next"]], ids=["recess", "night"])
def test_a_week_in_earnest_does_not_offer_the_bot_that_it_would_refuse(tiny, moves):
    player = tiny(*moves)
    assert can_press(player, "Hint") and not can_press(player, "Watch a bot")
    player.press("F1")
    assert not player.sees("lets a bot play")


def test_the_boss_and_the_danger_are_explained(launch):
    player = launch("fair.year-1")
    player.click("be ralph")
    player.choose("Boss")
    assert player.sees("The bee to beat on Friday night: ")
    player.choose("Danger of attend 0")
    assert player.sees("How strong tonight's bees are")


def test_the_evening_s_words_shrink_no_more_than_they_must(tiny):
    player = tiny(*EVENING, mod="[ant.thrower]\nexplodes = { damage = 7 }\nwatersafe = true")
    player.choose("Ant thrower")
    heights = []
    for text_size in (100, 150):
        player.window.adjust(text_size=text_size)
        words = player.window.compose().canvas.words
        heights.append(next(box.height for text, box in words if text.startswith("Throws at")))
    assert heights[1] > heights[0]


def test_the_longest_summaries_are_whole_in_the_shop(tiny, content):
    summaries = {id: gear_summary(content, id) for id in content.trash}
    longest = sorted(summaries, key=lambda id: len(summaries[id]))[-3:]
    player = tiny(*EVENING, mod=f"[term.tiny]\ntrash = {longest}")
    player.resize(960, 540)
    player.wait(1)
    shown = {text for text, _ in player.window.compose().canvas.words}
    assert {summaries[id] for id in longest} <= shown
