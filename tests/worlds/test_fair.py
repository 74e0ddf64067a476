import pytest

import recess
from recess.bots import bot_for
from recess.bots.hints import hint_for
from recess.saves.save_file import open_save
from recess.testing import load_mod, play, refusal
from tests.campaign.solutions import played
from tests.saves.test_profile import saved

# Recess is three steps east and five west. The scales are in Gold, and a lone thrower wins a night.
TINY = """
[yard.tiny]
classmates = ["ralph"]
iq = 20
legend = { t = "tire-iron", g = "glue", l = "dried-lizard" }
map = "HDCtgl"

[mountain.tiny]
rooms = { Top = ["Gold", "Den"] }
scales = "Gold"
wumpuses = ["Den"]

[colony.tiny]
map = "..~.."
food = 1
waves = [{ turn = 0, armor = 2 }]

[fair.tiny]
like = "week"
food-per-grade = 9
days = [{ name = "Eve", yard = "tiny", colony = "tiny" }, { name = "Day", yard = "tiny", colony = "tiny" }]
depths = [{ mountain = "tiny", dearest = 3 }, { mountain = "tiny", cheapest = 10, armor = 2, discount = 3 }]
"""
RECESS = ["next", *["east"] * 3, *["west"] * 4]
EVENING = [*RECESS, "next", "climb 1", "enter Gold", "next", "recruit laser"]
NO_RECRUIT = [*RECESS, "next", "climb 0", "enter Den", "next"]


def week(*moves, mod="", **overrides):
    return play(recess.Game(load_mod(TINY + mod), "fair.tiny", 1, overrides), *moves)


def night(game, *deploys):
    play(game, "next", *deploys)
    while game.moves() != ["next"]:
        game.apply("end")
    return play(game, "next")


def test_the_grade_becomes_food_and_the_trash_is_kept_with_the_glue_bottle():
    state = week(*RECESS).state()
    assert state["diary"][0]["grade"] == 13 / 18
    assert state["food"] == 1 + 7 + 2
    assert state["stash"] == ["tire-iron", "dried-lizard", "glue"]


def test_trash_works_in_the_night_by_being_owned_whether_it_is_fitted_or_not():
    mod = "[trash.tire-iron]\non.x = { when = 'arrives', target = 'self', food = 3 }"
    assert week(*EVENING, "next", mod=mod).stage().state()["food"] == 13
    assert week(*EVENING, "fit tire-iron wall", "next", mod=mod).stage().state()["food"] == 13


def test_deeper_down_the_recruits_are_dearer_and_trained():
    shallow, deep = week(*RECESS, "next").state()["offers"]
    assert set(shallow[:2]) == {"short", "long"} and deep[0] == "laser" and len(deep) == 3
    assert week(*EVENING).state()["ants"][-1] == {"kind": "laser", "depth": 1, "gear": [], "cost": 7, "armor": 3}


def test_the_wumpus_costs_the_recruit_and_a_piece_of_trash():
    state = week(*NO_RECRUIT).state()
    assert (state["phase"], len(state["ants"])) == ("workbench", 3)
    assert sorted([*state["stash"], state["diary"][0]["taken"]]) == ["dried-lizard", "glue", "tire-iron"]


def test_the_wumpus_takes_gear_off_an_ant_if_there_is_nothing_else():
    game = night(week(*EVENING, "fit glue thrower", "fit tire-iron wall", "fit dried-lizard wall"))
    state = play(game, "next", "west", "next", "climb 0", "enter Den").state()
    assert sum(len(ant["gear"]) for ant in state["ants"]) == 2 and state["stash"] == []


def test_gear_changes_the_ants_of_the_night_and_not_the_game_s_content():
    game = week(*EVENING, "fit tire-iron thrower", "fit dried-lizard thrower", "next", "deploy thrower 0 2")
    assert [ant["armor"] for ant in game.state()["stage"]["ants"]] == [3]
    assert [card["kind"] for card in game.stage().state()["cards"]] == ["harvester", "thrower", "wall", "laser"]
    assert game.stage().history == ["deploy thrower 0 2"] and not game.content.ants["thrower"].watersafe


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("fit glue wall", "Wall lacks the ability that this improves: throws leaves."),
        ("fit dried-lizard thrower", "Thrower has room for 1 piece of gear. Take one off first."),
        ("fit tire-iron wall", 'You have no spare "tire-iron"'),
        ("fit glue thrwer", 'did you mean "thrower"?'),
        ("unfit glue thrower", 'Thrower has no "glue"'),
        ("end", "The moves now are"),
    ],
)
def test_the_workbench_says_why_not(move, reason):
    assert reason in refusal(week(*EVENING, "fit tire-iron thrower", slots=1), move)


def test_gear_that_fitted_only_thanks_to_other_gear_comes_off_with_it():
    mod = "[trash.dried-lizard]\ngear = { armor = { add = -2 } }"
    game = week(*EVENING, mod=mod)
    assert "armor must be at least 1, not -1" in refusal(game, "fit dried-lizard thrower")
    play(game, "fit tire-iron thrower", "fit dried-lizard thrower", "unfit tire-iron thrower")
    assert len(game.state()["stash"]) == 3


def test_gear_cannot_make_an_ant_split_for_ever():
    game = week(*EVENING, mod="[trash.dried-lizard]\ngear = { splits = { into = 'wall' } }")
    assert "for ever" in refusal(game, "fit dried-lizard wall") and "fit dried-lizard thrower" in game.moves()


def test_a_lost_night_costs_a_heart_and_the_last_is_played_again():
    game = night(week(*NO_RECRUIT))
    assert (game.state()["phase"], game.state()["hearts"]) == ("morning", 2)
    night(play(game, *NO_RECRUIT))
    assert (game.state()["phase"], game.state()["hearts"]) == ("workbench", 1)
    assert night(game.clone()).outcome == "lost"
    assert night(game, "deploy thrower 0 0").outcome == "won"
    assert game.state()["award"]["name"] == "Honourable Mention"


def test_toughness_scales_every_wave():
    assert week(toughness=250).state()["tonight"]["bees"] == [{"kind": "bee", "armor": 5, "count": 1}]


def test_with_nobody_left_to_recruit_the_evening_follows_the_scales():
    assert week(*EVENING[:-1], recruits=["wall"]).state()["phase"] == "workbench"


def test_a_mod_s_ants_and_trash_join_the_week():
    content = load_mod("[ant.pebble]\ncost = 0\n[trash.sock]\nvalue = 1\nfrequency = 1000\ngear = { armor = 9 }")
    game = play(recess.Game(content, "fair.week", 1), "next")
    assert "pebble" in game.definition.recruits
    assert "sock" in {trash["kind"] for trash in game.state()["stage"]["litter"]}


def test_a_seed_gives_the_same_tomorrow_whatever_was_done_today(content):
    games = [recess.Game(content, "fair.week", 3) for _ in range(2)]
    for game, name in zip(games, ("greedy", "random"), strict=True):
        bot = bot_for(game, name)
        while (game.state()["day"], game.state()["phase"]) != (1, "recess"):
            game.apply(bot.choose(game))
    assert games[0].state()["stage"]["litter"] == games[1].state()["stage"]["litter"]
    assert (
        play(recess.Game(content, "fair.week", 3).clone(seed=4), "next").stage().seed != games[0].again(3).stage().seed
    )


@pytest.mark.parametrize("moves", [RECESS[:3], EVENING[:-1], [*EVENING, "fit glue thrower", "next", "end"]])
def test_a_week_is_continued_from_any_phase(home, moves):
    game = week()
    resumed = open_save(saved(home, game, *moves), resume=True).game
    assert resumed.state() == game.state() and resumed.moves() == game.moves()
    assert (
        played(resumed, bot_for(resumed, "greedy").choose).state()
        == played(game, bot_for(game, "greedy").choose).state()
    )


def test_hints_alone_win_a_week():
    game = week()
    assert played(game, lambda game: hint_for(game).moves[0]).outcome == "won"


def test_chance_loses_the_week(content):
    games = [recess.Game(content, "fair.week", seed) for seed in range(10)]
    assert {played(game, bot_for(game, "random").choose).outcome for game in games} == {"lost"}


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("days = []", "days is missing or empty"),
        ("days = [{ name = 'x', yard = 'bell', colony = 'endless' }]", "colony.endless cannot be a night"),
        ("days = [{ name = 'x', yard = 'bel', colony = 'full' }]", 'unknown yard "bel"; did you mean "bell"?'),
    ],
)
def test_a_week_that_cannot_be_played_is_refused(write, errors, keys, fault):
    (line,) = errors(write(f"[fair.week]\n{keys}"))
    assert line.startswith("mod.toml:2: fair.week: ") and fault in line


def test_what_is_handed_in_is_kept_in_every_leg():
    game = play(
        recess.Game(load_mod(TINY.replace("iq = 20", "legs = 2")), "fair.tiny", 1), *RECESS, "wait", *RECESS[1:]
    )
    assert sorted(game.state()["stash"]) == sorted(["tire-iron", "dried-lizard", "glue"] * 2)


def test_a_hint_at_recess_does_not_give_up_gear_for_a_little_more_grade():
    mod = TINY.replace("iq = 20", "pockets = 1\nrevealed = true\nbell = 20").replace(
        't = "tire-iron"', 't = "cigarette-butt"'
    )
    game = play(recess.Game(load_mod(mod.replace("HDCtgl", "HDCtl")), "fair.tiny", 1), "next", "east")
    assert (hint_for(game.stage()).moves[0], hint_for(game).moves[0]) == ("east", "west")
