import pytest

from recess.bots import bot_for
from recess.engine.events import Dropped, Found
from recess.terminal.yard import YardText
from recess.testing import load_mod, play, yard

FOSSILS = """
[trash.f]
value = 1
subject = "biology"
bonus = { per-same-subject = 3 }
[trash.b]
value = 2
subject = "biology"
[trash.l]
value = 2
subject = "lunch"
"""
STRICT = "[teacher.t]\nconfiscates = { reach = 3 }\n"


def me(game):
    return game.state()["classmates"][0]


def pockets(game):
    return " ".join(f"{item['kind']}:{item['value']}" for item in me(game)["pockets"])


def walk(game, steps):
    return play(game, *["east"] * steps)


def test_an_item_is_worth_more_for_each_other_of_its_subject():
    game = yard("HSDCflbf", FOSSILS)
    assert [pockets(walk(game, 1)) for _ in range(4)] == ["f:1", "f:1 l:2", "f:4 l:2 b:2", "f:7 l:2 b:2 f:7"]


def test_the_bonus_counts_in_the_grade():
    game = play(walk(yard("HSDCfb", FOSSILS, me="iq = 2"), 2), *["west"] * 4)
    assert (me(game)["worth"], me(game)["grade"]) == (6, 3)


def test_the_subject_of_the_day_multiplies_the_value_and_not_the_bonus():
    game = yard("HSDCfb", FOSSILS + "[teacher.t]\nfavours = { subjects = ['biology'] }", level="teacher = 't'")
    assert pockets(walk(game, 2)) == "f:5 b:4"


@pytest.mark.parametrize(
    ("bonus", "worths"),
    [
        ("per-copy = 2", ["x:3", "x:3 v1:1", "x:5 v1:1 x:5"]),
        ("per-copy = -5", ["x:3", "x:3 v1:1", "x:0 v1:1 x:0"]),
        ("per-empty-pocket = 1", ["x:5", "x:4 v1:1", "x:3 v1:1 x:3"]),
        ("per-same-subject = 9", ["x:3", "x:3 v1:1", "x:3 v1:1 x:3"]),
    ],
)
def test_other_bonuses(bonus, worths):
    game = yard("HSDCx1x", f"[trash.x]\nvalue = 3\nbonus = {{ {bonus} }}", me="pockets = 3")
    assert [pockets(walk(game, 1)) for _ in range(3)] == worths


def test_full_pockets_keep_a_cheap_item_that_gives_a_bonus():
    assert pockets(walk(yard("HSDCfb34", FOSSILS, me="pockets = 3"), 4)) == "f:4 b:2 v4:4"


def test_full_pockets_take_a_cheap_item_that_brings_a_bonus():
    game = walk(yard("HSDCbb3f", FOSSILS, me="pockets = 3"), 3)
    assert Found(me(game)["id"], "f", "pocketed", 7) in game.apply("east")
    assert pockets(game) == "b:2 b:2 f:7"


def test_the_teacher_takes_what_is_worth_most_with_its_bonus():
    game = walk(yard("HSD.....\n....Cfb3", FOSSILS + STRICT, level="teacher = 't'"), 3)
    play(game, *["west"] * 4)
    assert Dropped(me(game)["id"], "f", "confiscated") in game.apply("west")
    assert pockets(game) == "b:2 v3:3"


@pytest.mark.parametrize(("row", "left"), [("Cx1", "x:9"), ("Cx.", "x:9"), ("C91", "v1:1")])
def test_what_is_concealed_is_not_confiscated(row, left):
    game = yard(f"HSD....\n....{row}", "[trash.x]\nvalue = 9\nconcealed = true\n" + STRICT, level="teacher = 't'")
    assert pockets(play(walk(game, 2), *["west"] * 4)) == left


def test_the_state_and_the_terminal_tell_of_bonuses_and_only_of_those():
    game = walk(yard("HSDCfbbl", FOSSILS), 2)
    assert [item.get("bonus") for item in me(game)["pockets"]] == [3, None]
    assert [(trash["value"], trash.get("bonus")) for trash in game.state()["litter"]] == [(2, 3), (2, None)]
    lines = list(YardText(game).position())
    assert "In your pockets, f is worth 4, with a bonus of +3." in lines
    assert "At 0 6, b would add 5 for you." in lines


def test_a_snapshot_keeps_the_bonuses():
    game = walk(yard("HSDCfbb", FOSSILS), 2)
    game._restore(game._snapshot())
    assert pockets(walk(game, 1)) == "f:7 b:2 b:2"


@pytest.mark.parametrize("bot", ["value", "planner"])
@pytest.mark.parametrize(("first", "way"), [("f", "east"), ("1", "west")])
def test_bots_and_rivals_go_for_what_adds_most_to_their_own_pockets(bot, first, way):
    game = play(yard(f"HSD...C..\n....3.{first}.b", FOSSILS), "south")
    assert bot_for(game, bot).choose(game) == way

    game = play(yard(f"HSDC..C..\n....3.{first}.b", FOSSILS, rivals=[bot]), "wait", "wait")
    assert game.state()["classmates"][1]["col"] == {"east": 7, "west": 5}[way]


def test_they_describe_themselves():
    content = load_mod("[trash.x]\nvalue = 1\nconcealed = true\nbonus = { per-copy = 2, per-empty-pocket = -1 }")
    assert content.trash["x"].abilities() == [
        "Worth 2 more for each copy of it in the pockets, and 1 less for each empty pocket.",
        "Cannot be confiscated.",
    ]


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("bonus = { per-same-subject = 1 }", "give this trash a subject"),
        ("bonus = true", "give it a number"),
        ("concealed = true\neaten = true", "never in a pocket"),
    ],
)
def test_what_can_never_count_is_warned_of(keys, warning):
    (problem,) = load_mod(f"[trash.x]\nvalue = 1\n{keys}").warnings
    assert warning in problem.message and problem.line == 3
