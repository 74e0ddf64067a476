import json
import pickle
import time
from itertools import pairwise

import pytest

import recess
from recess.bots import bot_for
from recess.bots.hints import hint_for
from recess.saves.save_file import open_save
from recess.saves.session import Session
from recess.testing import load_mod, play, refusal
from tests.saves.test_profile import saved

# Recess is four steps east and six west. Each night is one bee in a tunnel of three, and the second has a boss.
TINY = """
[yard.tiny]
classmates = ["ralph"]
iq = 10
pockets = 2
legend = { t = "tire-iron", v = "vitamin-c", l = "dried-lizard" }
map = "HDCtvl."

[mountain.tiny]
pyramid = { rooms = 6, wumpuses = 0, seed = 1, gentle = true }
expedition = { oil = 5, finds = ["purse"] }

[colony.tiny]
map = "..."
food = 4
dawn = 6
recharge = 2
waves = []
draw = { last-turn = 0, budget = 1, gangs = { one = ["bee"] } }
ant-patches.thrower.cost = 2

[reward.purse]
money = 5

[pupil.tiny]
classmate = "ralph"
colony = ["thrower", "wall"]

[term.tiny]
night = "tiny"
days = [{ name = "One", mountain = "tiny", budget = 3 }, { name = "Two", mountain = "tiny", budget = 3, boss = true }]
yards = ["tiny"]
bosses = ["wasp"]
pupils = ["tiny"]
day-rules = []
stickers = ["good-arm", "second-helpings"]
recruits = ["fire"]
trash = ["gnu-compiler"]
closed = true
timetables = 1
hearts = 3
money = 50
prize = 4
trash-price = 12
restock = 3
food-per-grade = 2
sticker-slots = 1
marks = [{ name = "Hearts", of = "hearts", points = 10 }, { name = "Bees", of = "bees", points = 1 }]
ribbons = [{ name = "Gold", score = 33 }, { name = "Tin" }, { name = "Wood", won = false }]

[fair.tiny]
term = "tiny"
year = 1
"""
RECESS = ["attend 0", "east", "east", "west", "west", "west", "next"]
EVENING = ["be tiny", *RECESS, "leave", "next"]
DEFENCE = ["next", "deploy thrower 0 0", "deploy wall 0 1"]


def tiny(*moves, mod="", **overrides):
    return play(recess.Game(load_mod(TINY, mod), "fair.tiny", 1, overrides), *moves)


def through_the_night(game):
    while not game.stage().outcome:
        game.apply("end")
    return play(game, "next")


def ant(game, kind):
    return game.stage().content.ants[kind]


def test_a_grade_is_food_and_what_is_handed_in_is_kept():
    state = tiny(*EVENING).state()
    assert state["stash"] == ["tire-iron", "vitamin-c"]
    assert (state["diary"][0]["grade"], state["food"]) == (1.4, 4 + 3)
    assert state["money"] == 50 + 4


def test_any_yard_of_a_term_lets_the_player_swap():
    game = tiny("be tiny", "attend 0", "east", "east", "east", "swap 0", *["west"] * 4)
    assert sorted(game.state()["stash"]) == ["dried-lizard", "vitamin-c"]


def test_the_scales_bring_a_recruit_and_leaving_brings_none():
    game = tiny("be tiny", *RECESS)
    assert play(game.clone(), "leave", "next").state()["phase"] == "workbench"
    while not game.stage().outcome:
        game.apply(hint_for(game).moves[0])
    assert play(game, "next").moves() == ["recruit fire"]
    assert [member["kind"] for member in play(game, "recruit fire").state()["ants"]] == ["thrower", "wall", "fire"]


def test_a_find_is_paid_only_if_it_is_brought_home():
    game = tiny("be tiny", *RECESS)
    (room,) = (room for room in game.state()["stage"]["rooms"] if room["finds"])
    assert play(game, f"enter {room['name']}").state()["money"] == 54
    assert play(game, "leave").state()["money"] == 59
    dry = tiny("be tiny", *RECESS, f"enter {room['name']}", mod="[mountain.tiny]\nexpedition.oil = 1")
    assert (dry.state()["money"], dry.state()["diary"][0]["ending"]) == (54, "dry")


@pytest.mark.parametrize(
    ("rescue", "hearts", "news"), [(0, 3, "the dark."), (1, 2, "queen 1 heart."), (9, 1, "queen 2 hearts.")]
)
def test_a_lost_hunt_costs_hearts_but_never_the_last(rescue, hearts, news):
    game = tiny("be tiny", *RECESS, mod=f"[mountain.tiny]\nexpedition = {{ oil = 1, rescue = {rescue} }}")
    assert play(game.clone(), "leave").state()["hearts"] == 3
    (room,) = (room for room in game.state()["stage"]["rooms"] if room["finds"])
    state = play(game, f"enter {room['name']}").state()
    assert state["hearts"] == hearts and state["news"].endswith(news)


def test_the_nights_patches_go_on_before_gear_and_stickers_after():
    game = tiny(*EVENING, "buy trash gnu-compiler", "fit gnu-compiler thrower", "buy sticker good-arm", "next")
    thrower = ant(game, "thrower")
    assert (thrower.cost, thrower.recharge, thrower.throws_leaves.reach) == (1, 2, (0, 5))
    assert not ant(game, "wall").has("throws-leaves")


def test_the_shop_takes_money_and_pays_less_than_it_asks():
    game = tiny(*EVENING, "buy trash gnu-compiler", "sell gnu-compiler", "buy sticker good-arm", "peel good-arm")
    assert game.state()["money"] == 54 - 12 + 2 - 18 + 8
    assert "has no" in refusal(game, "buy sticker good-arm")
    assert play(game, "restock", "restock").state()["money"] == 34 - 3 - 6
    assert refusal(game, "buy sticker second-helpings") == "That costs 30 lunch money, and you have 25."


def test_no_resale_prints_money():
    game = tiny(*EVENING, "buy trash gnu-compiler", "sell gnu-compiler", mod="[term.tiny]\nresale = 1000")
    assert game.state()["money"] == 54


def test_gear_comes_off_with_the_sticker_that_made_room_for_it():
    mod = "[term.tiny]\nslots = 0\nstickers = ['heavy-lifter']"
    game = tiny(*EVENING, "buy sticker heavy-lifter", "fit tire-iron thrower", "peel heavy-lifter", mod=mod)
    assert [each["gear"] for each in game.state()["ants"]] == [[], []] and "tire-iron" in game.state()["stash"]


def test_a_night_waits_until_the_stickers_fit():
    game = tiny(*EVENING, "buy sticker good-arm", "buy sticker second-helpings")
    assert "next" not in game.moves()
    assert refusal(game, "next") == "The colony has room for 1 sticker. Peel 1 off first."
    assert play(game, "peel good-arm", "next").state()["stage"]["income"] == 1


def test_hearts_last_the_week_and_the_boss_comes_on_its_day():
    game = through_the_night(tiny(*EVENING, "next"))
    state = game.state()
    assert (state["phase"], state["hearts"], state["diary"][0]["hearts_lost"]) == ("morning", 2, 1)
    assert {crowd["kind"] for crowd in state["timetables"][0]["tonight"]["bees"]} == {"bee", "wasp"}
    play(game, *RECESS, "leave", "next", "next")
    assert game.state()["stage"]["hearts"] == 2
    assert through_the_night(game).outcome == "lost"
    assert game.state()["judgement"]["award"]["name"] == "Wood"


def test_bees_pay_and_the_judges_add_it_up():
    game = through_the_night(tiny(*EVENING, *DEFENCE))
    assert game.state()["money"] == 55
    through_the_night(play(game, *RECESS, "leave", "next", "fit tire-iron wall", "fit vitamin-c wall", *DEFENCE))
    judgement = game.state()["judgement"]
    assert game.outcome == "won"
    assert [(mark["count"], mark["points"]) for mark in judgement["marks"]] == [(3, 30), (2, 2)]
    assert (judgement["score"], judgement["award"]["name"]) == (32, "Tin")


def test_a_gift_comes_at_once_and_lures_more_bees():
    mod = "[reward.big]\nmoney = 7\nants = 1\nbees = 300\n[term.tiny]\ngifts = ['big']"
    state = tiny("be tiny", "attend 0", mod=mod).state()
    assert (state["money"], state["ants"][-1]["kind"]) == (57, "fire")
    assert state["timetable"]["tonight"]["bees"] == [{"kind": "bee", "armor": 3, "count": 3}]


@pytest.mark.parametrize(
    ("swapped", "colony"), [(0, ["thrower", "wall"]), (1, ["thrower", "fire"]), (5, ["thrower", "fire"])]
)
def test_swapped_cards_are_shown_before_the_choice_and_never_include_the_first(swapped, colony):
    game = tiny(mod=f"[term.tiny]\nswapped-cards = {swapped}")
    assert game.state()["colonies"] == {"tiny": colony}
    game.apply("be tiny")
    assert [member["kind"] for member in game.state()["ants"]] == colony


@pytest.mark.parametrize(("least", "bees"), [(0, 1), (9, 3)])
def test_a_least_budget_raises_a_day_that_has_less(least, bees):
    game = tiny(*EVENING, *DEFENCE[:1], mod=f"[term.tiny]\nleast-budget = {least}")
    assert game.state()["stage"]["hive"] == bees


def test_a_twist_that_makes_all_bees_split_leaves_out_the_kind_that_they_split_into():
    mod = "[hardship.brittle]\nbees = { splits = { into = 'mite', count = 2 }, armor = 7 }"
    bees = tiny(*EVENING, "next", mod=mod, hardships=["brittle"]).stage().content.bees
    assert (bees["bee"].has("splits"), bees["mite"].has("splits"), bees["mite"].armor) == (True, False, 7)


def test_with_short_tempers_a_bee_cannot_be_held_until_dawn():
    mod = "[ant.thrower]\nthrows-leaves = { damage = 0, stun = 1 }\n[colony.tiny]\ndawn = 12"
    patient = through_the_night(tiny(*EVENING, *DEFENCE[:2], mod=mod))
    cross = through_the_night(tiny(*EVENING, *DEFENCE[:2], mod=mod, hardships=["short-tempers"]))
    assert (patient.state()["hearts"], cross.state()["hearts"]) == (3, 2)


def test_a_day_rule_holds_until_dawn():
    mod = "[day-rule.feast]\nnight.food = { add = 9 }\n[term.tiny]\nday-rules = ['feast']"
    game = tiny(*EVENING, *DEFENCE[:1], mod=mod)
    assert game.state()["stage"]["food"] == 7 + 9
    assert through_the_night(game).state()["twists"] == ["pupil.tiny"]


@pytest.mark.parametrize(
    ("keys", "armors"),
    [
        ("", (2, 5)),
        ("which.has = 'attacks'", (2, 4)),
        ("which.lacks = 'attacks'", (1, 5)),
        ("which.only = 'wall'", (1, 5)),
        ("which.dearest = 2", (2, 4)),
        ("which.cheapest = 3", (1, 5)),
        ("which.least-gear = 1", (1, 4)),
    ],
)
def test_a_filter_narrows_a_twist(keys, armors):
    state = tiny("be tiny", mod=f"[pupil.tiny]\nants.armor = {{ add = 1 }}\n{keys}").state()
    assert tuple(member["armor"] for member in state["ants"]) == armors


def test_a_twist_reaches_bees_statuses_yards_mountains_and_the_term():
    mod = """
    [hardship.all]
    bees = { armor = { add = 2 }, stings.damage = { add = 1 } }
    which-bees = ["bee", "shadow"]
    statuses.slow.patch.resists.damage = -1
    yard.pockets = { add = 1 }
    mountain.expedition.oil = { add = -99 }
    term = { hearts = { add = 2 }, armor-a-day = 1 }
    [fair.tiny]
    hardships = ["all"]
    """
    game = tiny("be tiny", "attend 0", mod=mod)
    assert (game.state()["hearts"], game.state()["stage"]["classmates"][0]["capacity"]) == (5, 3)
    assert play(game, *RECESS[1:]).state()["stage"]["expedition"]["oil"] == 1
    night = play(game, "leave", "next", "next").stage().content
    assert (night.bees["bee"].stings.damage, night.bees["wasp"].armor, night.bees["shadow"].stings) == (2, 3, None)
    assert night.statuses["slow"].patch == {"resists": {"damage": -1}}
    tomorrow = through_the_night(game).state()["timetables"][0]["tonight"]["bees"]
    assert {crowd["kind"]: crowd["armor"] for crowd in tomorrow} == {"bee": 6, "wasp": 4}


def test_no_twist_takes_a_cards_recharge_away():
    assert ant(tiny(*EVENING, "next", mod="[pupil.tiny]\nants.recharge = { add = -9 }"), "wall").recharge == 1


def test_a_twist_can_take_a_board_out_of_the_draw():
    mod = "[colony.tiny]\ndraw.maps = { a = '..', b = '....' }\n[pupil.tiny]\nnight.draw.maps.{} = false"
    for gone, left in (("a", "...."), ("b", "..")):
        assert tiny(*EVENING, "next", mod=mod.replace("{}", gone)).state()["stage"]["map"] == [left]


@pytest.mark.parametrize("key", ["map", "draw.maps.thorny"])
def test_a_save_holds_the_ground_of_a_twists_board(home, key):
    game = tiny(mod=f"[ground.thorns]\nletter = 'x'\n[pupil.tiny]\nnight.{key} = '.x.'")
    replay = open_save(saved(home, game, *EVENING, "next"), resume=False)
    replay.seek(len(replay.record))
    assert replay.state["stage"]["map"] == [".x."]


def test_a_thousand_twists_all_apply():
    mod = "[hardship.big]\nbees.armor = { add = 1 }\nwhich-bees = 'bee'"
    game = tiny(*EVENING, "next", mod=mod, hardships=["big"] * 1000)
    assert game.stage().content.bees["bee"].armor == 1003


def test_a_bot_goes_on_after_somebody_else_has_begun_the_next_stage():
    game = tiny("be tiny", "attend 0")
    bot = bot_for(game, "greedy")
    while not game.stage().outcome:
        game.apply(bot.choose(game))
    game.apply("next")
    assert bot.choose(game).startswith("enter ")


def test_a_patch_that_would_break_a_night_is_passed_over():
    game = tiny(*EVENING, "next", mod="[pupil.tiny]\nnight.map = '.?.'")
    assert game.state()["stage"]["map"] == ["..."]


@pytest.mark.parametrize(
    ("moves", "undoable"),
    [
        (["be tiny"], 0),
        (["be tiny", "attend 0", "east", "east"], 2),
        (["be tiny", *RECESS, "leave"], 0),
        ([*EVENING, "sell tire-iron", "buy sticker good-arm"], 2),
        ([*EVENING, "sell tire-iron", "restock"], 0),
        ([*EVENING, "sell tire-iron", *DEFENCE], 4),
        ([*EVENING, *DEFENCE, "end"], 0),
    ],
)
def test_undo_stops_at_what_has_been_seen_except_in_practice(moves, undoable):
    for practice, left in ((False, len(moves) - undoable), (True, 0)):
        session = Session(tiny(practice=practice))
        for move in moves:
            session.play(move)
        for _ in moves:
            session.undo()
        assert session.at == left


def test_turning_over_a_heap_cannot_be_undone():
    game = tiny("be tiny", "attend 0", "east", mod="[yard.tiny]\nmap = 'HDC.T.'\nlegend = { x = 'glue' }")
    assert (game.undoable, play(game, "east").undoable) == (1, 0)


def test_a_mod_adds_to_every_pool():
    mod = """
    [sticker.mine]
    [day-rule.mine]
    [pupil.mine]
    classmate = "goose"
    colony = ["wall"]
    [ant.mine]
    cost = 1
    [trash.mine]
    value = 1
    [term.usual]
    yards = { add = ["bell"] }
    bosses = { add = ["wasp"] }
    """
    term = load_mod(mod).term("usual")
    assert all("mine" in pool for pool in (term.stickers, term.day_rules, term.pupils, term.recruits, term.trash))
    assert (term.yards[-1], term.bosses[-1]) == ("bell", "wasp")


@pytest.mark.parametrize(
    ("mod", "fault"),
    [
        ("[term.usual]\nnight = 'full'", "colony.full cannot be a term's night"),
        ("[mountain.year-monday]\nexpedition = false", "it needs an expedition"),
        ("[term.usual]\nyards = []", "yards is empty"),
        ("[pupil.ralph]\ncolony = []", "must list 1 to 100 ants"),
        ("[sticker.x]\nnight.hearts = 3", "hearts"),
        ("[sticker.x]\nterm.slots = 9", "slots"),
        ("[sticker.x]\nmountain.pyramid = false", "pyramid cannot be false"),
        ("[day-rule.x]\nmountain.expedition = false", "expedition cannot be false"),
        ("[hardship.x]\nnight.waves = 'full'", 'waves must be a list in square brackets, not "full"'),
        ("[fair.week]\ndepths = [{ mountain = 'expedition' }]", "cannot be a depth"),
    ],
)
def test_a_year_that_cannot_be_played_is_refused(write, errors, mod, fault):
    assert fault in errors(write(mod))[0]


@pytest.mark.parametrize(
    ("mod", "warning"),
    [
        ("[fair.year-1]\nhearts = 5", "hearts has no effect beside a term"),
        ("[fair.week]\nswarm = 150", "swarm has no effect without a term"),
        ("[sticker.x]\nstatuses.slwo.turns = 2", 'did you mean "slow"'),
        ("[sticker.x]\nwhich.dearest = 2", "which has no effect without ants"),
    ],
)
def test_a_key_that_does_nothing_gets_a_warning(write, mod, warning):
    assert [warning in each.message for each in recess.load(write(mod)).warnings] == [True]


def test_every_built_in_twist_fits_and_the_pools_are_deep(content):
    copies = [
        f"[{kind}.copy-of-{id}]\nlike = '{id}'"
        for kind in ("sticker", "day-rule", "hardship", "pupil")
        for id in content.definitions[kind]
    ]
    assert load_mod("\n".join(copies)).warnings == ()
    assert len(content.stickers) >= 24 and len(content.day_rules) >= 12 and len(content.term("usual").yards) >= 12


def test_each_year_adds_one_hardship(content):
    hardships = [content.level(title).hardships for title in content.ladder()]
    assert [len(each) for each in hardships] == list(range(8))
    assert all(later[:-1] == earlier for earlier, later in pairwise(hardships))


def test_weeks_differ_and_a_seed_gives_the_same_one(content):
    def monday(seed):
        state = play(recess.Game(content, "fair.year-1", seed), "be ralph").state()
        return json.dumps([state["recruits"], state["timetables"]])

    assert len({monday(seed) for seed in range(5)}) == 5 and monday(3) == monday(3)


def test_a_pupil_changes_seats_with_ralph():
    mod = "[pupil.tiny]\nclassmate = 'possum'\n[yard.tiny]\nclassmates = ['ralph', 'possum']\nmap = 'HDCtvlC'"
    classmates = tiny("be tiny", "attend 0", mod=mod).state()["stage"]["classmates"]
    assert [each["kind"] for each in classmates] == ["possum", "ralph"]


def test_the_daily_week_takes_its_seed_from_the_date(content, monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda format, real=time.strftime: real(format, (2027, 1, 4, *[0] * 6)))
    assert recess.Game(content, "fair.daily-week").seed == 20270104


def test_a_whole_week_can_be_saved_and_cloned_at_any_point(content, home):
    game = recess.Game(content, "fair.year-1", 1)
    bot = bot_for(game, "greedy")
    twins = []
    while not game.outcome:
        move = bot.choose(game)
        if move.split()[0] in ("recruit", "buy", "leave") and len(twins) < 2:
            resumed = open_save(saved(home, game.again(1), *game.history), resume=True).game
            assert resumed.undoable == game.undoable
            twins += [resumed, pickle.loads(pickle.dumps(game))]
        events = game.apply(move)
        assert all(twin.apply(move) == events for twin in twins)
    assert len(twins) == 2 and all(twin.state() == json.loads(json.dumps(game.state())) for twin in twins)


def test_hints_alone_win_a_week():
    game = tiny()
    hint = None
    while not game.outcome:
        hint = hint_for(game, hint and hint.plan)
        for move in hint.moves:
            game.apply(move)
    assert (game.outcome, game.state()["hearts"]) == ("won", 3)


def test_the_planner_buys_and_fits_what_helps():
    mod = "[trash.tire-iron]\ngear.attacks.damage = 9\nfits = 'attacks'\n[bee.bee]\narmor = 9\nthreat = 1"
    assert "fit tire-iron thrower" in hint_for(tiny(*EVENING, mod=mod)).moves


def test_the_planner_builds_up_a_card_that_is_no_use_without_gear():
    mod = """
    [trash.tire-iron]
    gear = { armor = { add = 1 }, strikes = { damage = 2 } }
    [trash.vitamin-c]
    fits = "blocks-path"
    gear = { hurries = { actions = 3 } }
    [ant.thrower]
    blocks-path = false
    throws-leaves.damage = 0
    [bee.bee]
    armor = 9
    threat = 1
    """
    game = tiny(*EVENING, mod=mod)
    play(game, *hint_for(game).moves)
    assert {ant["kind"]: sorted(ant["gear"]) for ant in game.state()["ants"]}["wall"] == ["tire-iron", "vitamin-c"]


@pytest.mark.parametrize("seed", range(3))
def test_chance_loses_the_first_year(content, seed):
    game = recess.Game(content, "fair.year-1", seed)
    bot = bot_for(game, "random")
    while not game.outcome:
        game.apply(bot.choose(game))
    assert game.outcome == "lost"


def test_the_first_day_of_the_first_year_has_a_plain_yard_and_no_rule(content):
    def monday(level):
        timetables = play(recess.Game(content, level, 1), "be ralph").state()["timetables"]
        return {(each["yard"], each["rule"]) for each in timetables}

    assert monday("fair.year-1") == {("year-lawn", None), ("year-maze", None)}
    assert all(rule for _, rule in monday("fair.year-2"))
