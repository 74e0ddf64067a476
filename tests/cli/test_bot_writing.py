"""What `sim` offers to somebody who writes a bot. These run in the test's own process, which is quicker."""

import json
import sys

import pytest

import recess.cli
from recess import Game, load
from recess.bots.seats import RIVAL, SeatView
from recess.engine.events import Ended

VALUE = "from recess.bots import bot_for\ndef choose(game): return bot_for(game, 'value').choose(game)"
FIRST_MOVE = "def choose(game):\n    game.state()\n    return game.moves()[0]"
PLAYS_AHEAD = "def choose(game):\n    twin = game.clone()\n    return twin.moves()[0]"
# It takes itself for the first classmate, and walks to the door at 2 2 and on to the desk.
HANDS_IN = """
def choose(game):
    me = game.state()["classmates"][0]
    if me["col"] > 2:
        return "north" if me["row"] > 2 and "north" in game.moves() else "west"
    return "north" if me["row"] >= 2 else "wait"
"""


@pytest.fixture
def run(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line, status=0):
        """What it printed: to standard error, if it is to fail."""
        monkeypatch.setattr(sys, "argv", ["recess", *line.split()])
        with pytest.raises(SystemExit) as ended:
            recess.cli.main()
        out, errors = capsys.readouterr()
        assert ended.value.code == status, errors
        return errors if status else out

    return run


@pytest.fixture(autouse=True)
def loaded_once(monkeypatch, content):
    monkeypatch.setattr("recess.cli.options.load", lambda *mods: load(*mods) if mods else content)


def lines_of(out):
    return [json.loads(line) for line in out.splitlines()]


def test_without_a_new_option_a_series_is_only_summed_up(run):
    assert run("sim mountain.binary --games 2").splitlines() == [
        "mountain.binary: StackBasedV1Hunter won 2 of 2 games (100%).",
        "They took 4 to 4 turns, 4.0 on average.",
    ]
    totals = json.loads(run("sim mountain.binary --games 2 --json"))
    assert list(totals) == ["level", "bot", "games", "won", "turns", "ants"]


def test_an_ant_is_counted_however_a_bot_spells_it(run, write):
    write("[ant.sea-ghost]\ncost = 0", "ghost.toml")
    write("def choose(game): return 'end' if game.history else 'Deploy Sea_Ghost 0 0'", "bot.py")
    totals = json.loads(run("sim colony.test --mod ghost.toml --bot bot.py --games 1 --json"))
    assert totals["ants"]["sea-ghost"]["deployed"] == 1


def test_each_seed_has_a_row(run):
    assert run("sim mountain.wild --bot logic --games 2 --seed 1 --each").splitlines()[:4] == [
        " seed  won  moves    par  challenge",
        "    1  yes     12     12        yes",
        "    2  yes     11     11        yes",
        " mean       11.50  11.50",
    ]


@pytest.mark.parametrize(
    ("level", "result"),
    [
        ("colony.first-leaf --set hearts=2", {"won": True, "turns": 6, "bees_left": 0, "hearts": 2, "challenge": True}),
        ("mountain.binary", {"won": True, "moves": 4}),
        ("fair.easy-week --bot random", {"won": False, "days": 3, "hearts": 0, "grades": pytest.approx(1.4)}),
    ],
)
def test_each_world_has_its_own_figures(run, level, result):
    assert json.loads(run(f"sim {level} --games 1 --each --json"))["each"] == [{"seed": 0, **result}]


def test_a_yard_s_figures_are_the_grades_of_all_legs(run):
    last = lines_of(run("sim yard.return-match --seed 3 --json"))[-1]["state"]
    (result,) = json.loads(run("sim yard.return-match --seed 3 --games 1 --each --json"))["each"]
    assert [result["grade"], result["rival_grade"]] == [pytest.approx(sum(each["legs"])) for each in last["classmates"]]


def test_bots_are_compared_on_the_same_seeds(run):
    assert run("sim mountain.binary --bot queue --bot stack --games 1 --each").splitlines() == [
        " seed  bot    won  moves",
        "    0  queue  yes      5",
        "    0  stack  yes      4",
        "",
        "mountain.binary: 1 seed, the same for every bot.",
        " bot    won  best on  mean moves",
        " queue    1        0        5.00",
        " stack    1        1        4.00",
        "The best result was shared on 0 seeds.",
    ]


def test_a_shared_best_result_counts_for_nobody(run):
    compared = json.loads(run("sim mountain.binary --bot stack --bot queue --bot stack --games 2 --json"))
    assert [(bot["bot"], bot["best"]) for bot in compared["bots"]] == [("stack", 0), ("queue", 0), ("stack", 0)]
    assert compared["ties"] == 2


@pytest.mark.parametrize(
    "series",
    [
        "yard.short-break --bot still --bot nearest",
        "colony.first-leaf --bot ends.py --bot greedy",
        "colony.test --set ants=[wall] --set food=20 --bot ends.py --bot walls.py",
    ],
)
def test_a_higher_grade_a_win_and_a_later_loss_are_better(run, write, series):
    write("def choose(game): return 'end'", "ends.py")
    write("def choose(game): return next((m for m in game.moves() if m.startswith('deploy')), 'end')", "walls.py")
    assert [bot["best"] for bot in json.loads(run(f"sim {series} --games 1 --json"))["bots"]] == [0, 1]


def test_two_folders_helpers_of_one_name_are_not_mixed_up(run, write):
    for folder in ("ann", "bob"):
        write(f"from helper import *\n{FIRST_MOVE}", f"{folder}/bot.py")
        write(f"OWNER = {folder!r}", f"{folder}/helper.py")
    errors = run("sim mountain.binary --bot ann/bot.py --bot bob/bot.py --games 1", status=1)
    assert '"import helper" could mean ann/helper.py or bob/helper.py' in errors.replace("\\", "/")


def test_a_file_as_the_rival_plays_as_the_same_bot_does_when_built_in(run, write):
    write(VALUE, "value.py")
    series = "sim yard.return-match --bot nearest --games 2 --each --json"
    assert run(f"{series} --rival value.py") == run(f"{series} --set rivals=value")


def test_a_bot_for_the_first_seat_is_a_rival_unchanged_and_the_save_replays_without_it(run, write):
    file = write(HANDS_IN, "hands_in.py")
    played = run("sim yard.short-break --bot value --rival hands_in.py --blind --save g.json --json --events")
    file.unlink()
    assert run("replay g.json --json --events") == played
    rival = lines_of(played)[-1]["state"]["classmates"][1]
    assert rival["grade"] is not None and not rival["late"]


def test_a_game_that_the_rival_wins_is_lost(run, write):
    write(VALUE, "value.py")
    write("wait\n" * 30 + "north\nnorth\neast\nnorth\nnorth\n", "moves.txt")
    lines = lines_of(run("sim yard.short-break --moves moves.txt --rival value.py --json"))
    assert [line["state"]["seat"] for line in lines[:4]] == [0, 1, 0, 1]
    assert (lines[-1]["state"]["winners"], lines[-1]["state"]["outcome"]) == (["A Possum"], "lost")


def test_a_rival_that_plays_ahead_makes_only_its_own_moves(content):
    game = Game(content, "yard.short-break", 0, {"players": 2, "versus": True, "rivals": "still"})
    twin = SeatView(game, RIVAL).again(0)
    bot = recess.bots.bot_for(twin, "value")
    while not twin.outcome:
        events = twin.apply(bot.choose(twin))
    rival, player = twin.state()["classmates"]
    assert (rival["kind"], rival["winner"], player["winner"]) == ("possum", True, False)
    assert (twin.outcome, events[-1], game.history) == ("won", Ended("won"), [])


@pytest.mark.parametrize(
    "line",
    [
        "mountain.binary --bot ahead.py",
        "mountain.binary --bot stack --bot ahead.py --games 1",
        "yard.short-break --rival ahead.py",
        "yard.short-break --rival ahead.py --games 1",
    ],
)
def test_a_blind_bot_cannot_play_ahead(run, write, line):
    write(PLAYS_AHEAD, "ahead.py")
    message = "with --blind, a bot has only game.state() and game.moves(), and no game.clone"
    assert run(f"sim {line} --blind", status=1) == f"ahead.py:2: AttributeError: {message}\n"


def test_a_bot_that_only_looks_plays_the_same_when_blind(run, write):
    write(FIRST_MOVE, "bot.py")
    assert run("sim mountain.wild --bot bot.py --json --blind") == run("sim mountain.wild --bot bot.py --json")


def test_events_are_added_only_when_asked_for(run, write):
    write("deploy harvester 0 0\nfly\nend", "moves.txt")
    lines = lines_of(run("sim colony.test --moves moves.txt --json --events"))
    start, deployed, refused, ended = (line.pop("events") for line in lines)
    who = lines[1]["state"]["ants"][0]["id"]
    place = {"tunnel": 0, "place": 0}
    assert start == refused == []
    assert deployed == [
        {"type": "Appeared", "who": who, "parent": None, "side": "ant", "kind": "harvester", **place, "armor": 1}
    ]
    assert ended[0] == {"type": "Harvested", "who": who, "food": 1}
    assert lines == lines_of(run("sim colony.test --moves moves.txt --json"))


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("sim yard.bell --each", 2, "needs --games"),
        ("sim yard.bell --bot value --bot still", 2, "to compare several, add --games"),
        ("sim yard.bell --events", 2, "needs --json"),
        ("replay g.json --events", 2, "needs --json"),
        ("sim yard.bell --events --json --games 2", 2, "cannot be combined with --games"),
        ("sim fair.week --rival bot.py", 2, "only a yard has rivals, and fair.week is a fair"),
        ("sim yard.bell --set classmates=[ralph] --rival bot.py", 2, "yard.bell has only one classmate"),
        ("sim yard.bell --rival planner", 2, "--set rivals=NAME"),
        ("sim yard.bell --rival gone.py", 1, "gone.py: there is no such file"),
        ("sim yard.bell --rival bot.py", 1, "the bot bot (the rival) chose 'fly' in turn 0"),
    ],
)
def test_a_wrong_call_names_its_cause(run, write, line, status, message):
    write("def choose(game): return 'fly'", "bot.py")
    assert message in run(line, status)
