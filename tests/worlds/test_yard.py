import pytest

import recess
from recess.bots import bot_for
from recess.testing import load_mod, play, refusal, yard
from recess.worlds.yard import rounds


def finish(game, bot="nearest"):
    player = bot_for(game, bot)
    while not game.outcome:
        game.apply(player.choose(game))
    return game.state()


def test_the_classic_yard(content):
    state = recess.Game(content, "yard.classic", seed=1).state()
    cells = "".join(state["grid"])
    assert (len(cells), cells.count("T"), cells.count("C"), cells.count("S")) == (400, 18, 2, 23)
    assert [classmate["name"] for classmate in state["classmates"]] == ["Ralph", "A Possum"]
    assert len(content.level("yard.classic").trash) == 24


def test_hoover_stands_anywhere_in_the_building_but_on_the_door(content):
    games = (recess.Game(content, "yard.classic", seed, {"building": 2}) for seed in range(40))
    assert {"".join(row[:2] for row in game.state()["grid"][:2]) for game in games} == {"HSSD", "SHSD", "SSHD"}


def test_unknown_trash_stays_secret(content):
    assert {heap["kind"] for heap in recess.Game(content, "yard.classic").state()["litter"]} == {None}


def test_a_refused_step_says_why_and_costs_no_round():
    game = yard("HSC\nSDC", rivals=["still"])
    assert refusal(game, "west") == "That is a wall. Use the door."
    assert refusal(game, "north") == "That is the edge of the yard."
    assert refusal(game, "south") == "Rival0 is in the way."
    assert refusal(game, "jump").startswith("The moves are")
    assert game.moves() == ["wait"]


def test_the_grade_is_worth_over_iq_and_the_graded_leave():
    game = play(yard("HS..\nSD9C", me="iq = 60"), "west", "west")
    assert game.state()["classmates"][0]["grade"] is None
    state = play(game, "north").state()
    assert (state["classmates"][0]["grade"], state["grid"], game.outcome) == (9 / 60, ["HS..", "SD.."], "won")


def test_the_door_counts_as_inside_and_the_wall_does_not():
    assert play(yard("SHC\nSD."), "wait").outcome is None
    assert play(yard("SH.\nSDC"), "west").outcome == "won"


@pytest.mark.parametrize(
    ("mine", "theirs", "winners"), [("9", "1", ["Me"]), ("1", "9", ["Rival0"]), ("5", "5", ["Me", "Rival0"])]
)
def test_the_highest_grade_wins_and_ties_share(mine, theirs, winners):
    state = finish(yard(f"HS......\nSD{mine}C....\n......{theirs}C", rivals=["nearest"]))
    assert (state["winners"], state["outcome"]) == (winners, "won" if "Me" in winners else "lost")


def test_a_still_rival_leaves_once_the_player_is_graded():
    game = play(yard("SH..1\nSDC.C", rivals=["still"]), "west")
    assert (game.spectating, game.moves()) == (True, ["wait"])
    assert finish(game)["trash"] == 1


def test_the_ungraded_get_0_when_time_is_up(monkeypatch):
    monkeypatch.setattr(rounds, "LAST_ROUND", 5)
    game = play(yard("HS...\nSDC91"), "east", *["wait"] * 4)
    assert (game.state()["classmates"][0]["grade"], game.outcome) == (0, "won")


@pytest.mark.parametrize(("speed", "rounds"), [(100, 4), (200, 2), (50, 8)])
def test_speed_sets_the_steps_in_a_round(speed, rounds):
    game = play(yard("HS.\nSDC", me=f"speed = {speed}"), "wait")
    start = game.turn
    assert play(game, *["wait"] * 4).turn - start == rounds


@pytest.mark.parametrize("bot", ["nearest", "random"])
def test_bots_get_through_a_crowded_doorway(bot):
    content = load_mod(
        f"[classmate.c]\nbot = '{bot}'\n[yard.x]\nsize = 5\nbuilding = 2\nlitter = 20\nclassmates = {['c'] * 12}"
    )
    for seed in range(10):
        assert finish(recess.Game(content, "yard.x", seed), bot)["turn"] < 1000


def test_a_bot_gives_up_on_trash_that_a_still_classmate_walls_off():
    assert finish(yard("HDCC1", rivals=["still"]))["turn"] < 10


def test_a_still_rival_makes_way_for_a_player_whom_it_has_boxed_in():
    assert finish(yard("SSDH\nCC1.", rivals=["still"]))["turn"] < 10
