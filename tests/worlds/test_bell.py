"""The yard as a match: the bell, legs, obstacles and two players."""

import pytest

import recess
from recess.bots import bot_for
from recess.engine.events import Rang, Said
from recess.testing import load_mod, play, refusal, yard


def me(game):
    return game.state()["classmates"][0]


def test_the_plain_match(content):
    state = recess.Game(content, "yard.bell", 1).state()
    assert (state["trash"], state["bell"], state["leg"]["of"]) == (37, {"left": 60, "of": 60}, 2)
    assert [(each["name"], each["iq"]) for each in state["classmates"]] == [("Ralph", 20), ("A Possum", 20)]
    assert all(each["value"] == content.trash[each["kind"]].value for each in state["litter"])


def test_a_classic_yard_tells_neither_values_nor_targets(content):
    state = recess.Game(content, "yard.classic", 1).state()
    assert not any("value" in each for each in state["litter"]) and state["classmates"][1]["heading"] == []


@pytest.mark.parametrize(("bell", "grade", "late"), [(3, 9 / 50, False), (2, 9 / 100, True)])
def test_a_project_after_the_bell_counts_half(bell, grade, late):
    game = play(yard("HS..\nSD9C", level=f"bell = {bell}"), "west", "west", "west")
    assert (me(game)["grade"], me(game)["late"]) == (grade, late)


@pytest.mark.parametrize(("speed", "steps"), [(100, 4), (200, 7), (50, 2)])
def test_the_steps_left_are_those_that_end_in_time(speed, steps):
    game = yard("HS..\nSD9C", me=f"speed = {speed}", level="bell = 4")
    assert me(game)["steps_left"] == steps
    assert not me(play(game, *["wait"] * (steps - 1)))["late"]
    assert Rang() in game.apply("wait") and me(game)["late"]


def test_blocking_the_door_makes_nobody_late():
    game = yard("HSS....\nSSS....\nSSDC.9C", rivals=["nearest"], level="bell = 12")
    play(game, "west", *["wait"] * 8, "north", "north", "west")
    while not game.outcome:
        game.apply("wait")
    rival = game.state()["classmates"][1]
    assert (game.turn > 12, rival["grade"], game.outcome) == (True, 9 / 50, "lost")


def test_the_second_leg_swaps_the_starts_and_the_order_and_puts_the_trash_back():
    game = yard("HS.....\nSD9C..C", rivals=["still"], level="legs = 2")
    play(game, "west", "west", "west")
    while game.spectating:
        game.apply("wait")
    assert game.state()["leg"] == {"number": 1, "of": 2, "over": True, "began": 0} and game.moves() == ["wait"]
    state = play(game, "wait").state()
    assert [each["col"] for each in state["classmates"]] == [6, 3] and state["trash"] == 1
    assert (me(game)["pockets"], me(game)["legs"], me(game)["grade"]) == ([], [9 / 50, 0], None)


def test_the_legs_of_a_match_have_the_same_trash(content):
    game = recess.Game(content, "yard.bell", 3, {"bell": 1, "size": 7, "building": 2, "rivals": "still"})
    dealt = [(each["kind"], each["row"], each["col"]) for each in game.state()["litter"]]
    bot = bot_for(game, "value")
    while game.state()["leg"]["number"] == 1:
        game.apply(bot.choose(game))
    assert [(each["kind"], each["row"], each["col"]) for each in game.state()["litter"]] == dealt


def test_a_rival_goes_where_it_was_shown_to_be_heading(content):
    game = recess.Game(content, "yard.bell", 2, {"rivals": "value"})
    heading = game.state()["classmates"][1]["heading"]
    rival = play(game, *["wait"] * len(heading)).state()["classmates"][1]
    assert [rival["row"], rival["col"]] == heading[-1] and (rival["pockets"] or rival["iq"] < 20)


def test_the_possum_only_hisses(content):
    game = recess.Game(content, "yard.bell", 1)
    lines = {event.line for _ in range(30) for event in game.apply("wait") if isinstance(event, Said)}
    assert len(lines) == 3 and set("".join(lines)) <= set("Hs.!?")


@pytest.mark.parametrize("obstacle", "#^%=+")
def test_an_obstacle_is_solid(obstacle):
    assert refusal(yard(f"HS..\nSDC{obstacle}"), "east") == "There is no way through that."


def test_a_legend_may_use_the_letter_of_an_obstacle_or_of_riches():
    content = load_mod('[yard.x]\nclassmates = ["ralph"]\nlegend = { "#" = "glue", "$" = "mustang" }\nmap = "HSDC#$"')
    game = play(recess.Game(content, "yard.x", 1, {"iq": 9}), "east", "east")
    assert (me(game)["iq"], me(game)["worth"]) == (7, 7)


def test_two_players_step_in_turn_and_either_can_win():
    game = yard("HS...C\nSD9C..", rivals=["still"], level="players = 2")
    assert play(game, "west").state()["seat"] == 1 and game.turn == 0
    play(game, "west", "west", "west", "west", "north")
    assert (game.state()["seat"], game.spectating) == (0, False)
    play(game, "south", "west", "west")
    assert (game.outcome, game.state()["winners"]) == ("won", ["Rival0"])


def test_a_challenge_counts_worth_lead_meals_and_mishaps():
    level = "challenge = { worth = 10, lead = 50, meals = 1, mishaps = 0 }"
    game = play(
        yard("HS.......\nSD9gC.5.C", legend={"g": "glue"}, rivals=["nearest"], level=level), "west", "west", "wait"
    )
    challenge = game.state()["challenge"]
    assert challenge["counts"] == {"worth": [9, 10], "lead": [87, 50], "meals": [1, 1], "mishaps": [0, 0]}
    assert challenge["excess"] == 1


def test_a_prompt_stays_until_the_next():
    game = yard("HSDC", level="prompts = [{ say = 'Go.' }, { turn = 2 }]")
    assert [play(game, "wait").state()["prompt"] for _ in range(2)] == [{"say": "Go."}, None]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("players = 2", "players is more than there are classmates"),
        ("map = 'HSDC.'\nmines = { count = 2 }", "mines need a map with 1 to 400 : cells"),
        ("patrol = [{ row = 9, col = 9 }]", "a patrol needs a map"),
        ("map = 'HSDC.'\npatrol = [{ row = 0, col = 1 }]", "the patrol leaves the grass at row 0, column 1"),
        ("map = 'HSDC.'\npatrol = [{ row = 0, col = 3 }]", "the patrol starts where a classmate does"),
        ("map = 'HSDC.#.'\npatrol = [{ row = 0, col = 4 }, { row = 0, col = 6 }]", "cannot walk here"),
        ("map = 'HSDC+$'", "no classmate can reach the trash in column 5"),
        ("challenge = {}", "challenge asks for nothing"),
    ],
)
def test_a_yard_that_cannot_be_played_is_refused(write, errors, keys, complaint):
    (error,) = errors(write(f"[yard.x]\nclassmates = ['ralph']\n{keys}"))
    assert complaint in error
