import json
import re

import pytest

from tests.marks import without_a_display

BINARY_REPORT = """\
Hunter's name: StackBasedV1Hunter
Hunter's report:
Entering the Mountain Top
Entering the Crooked Way
Entering the Snake Room
Entering the Hidden Nook
We've neared the scales!
Entering the Treasure Room
We've found the scales!
...The path is...
Start at the Mountain Top
and then visit the Crooked Way
and then visit the Hidden Nook
and then visit the Treasure Room
"""


def test_the_hunter_s_report(command):
    assert command("sim", "mountain.binary").stdout == BINARY_REPORT


def test_the_yard_s_report_has_twelve_yards_and_the_winner_s_project(command):
    out = command("sim", "yard.classic").stdout
    assert len(re.findall(r"^[SDHTC.]{20}$", out, re.MULTILINE)) == 12 * 20
    assert re.search(r"AWARD goes to (.+)!\nNumber of moves: \d+\n\1's project:\n +\d+ \w", out)


def test_a_file_of_moves_is_saved_and_replays_to_the_same_json(command, tmp_path):
    moves = "# opening\r\ndeploy thrower 0 0  # first\r\n\r\ndeploy queen 0 0\r\nend"
    done = command("sim", "colony.test", "--set", "food=20", "--moves", "-", "--json", "--save", "g.json", stdin=moves)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["move"], line.get("refused"), line["state"]["food"]) for line in lines] == [
        (None, None, 20),
        ("deploy thrower 0 0", None, 16),
        ("deploy queen 0 0", "Queen has no room there.", 16),
        ("end", None, 16),
    ]
    assert command("replay", "g.json", "--json").stdout == done.stdout


def test_a_replay_that_disagrees_stops_and_says_so(command, tmp_path):
    command("sim", "colony.test", "--save", "g.json")
    (tmp_path / "g.json").write_text(
        (tmp_path / "g.json").read_text().replace('"harvests":{"food":1}', '"harvests":{"food":2}')
    )
    done = command("replay", "g.json", "--json")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 2)
    assert "no longer agree at move 2" in done.stderr


def test_many_games_give_one_summary(command):
    summary = json.loads(command("sim", "colony.test", "--games", 3, "--set", "ants=[wall]", "--json").stdout)
    assert (summary["games"], summary["won"]) == (3, 0)


def test_a_bot_file_plays_and_what_it_prints_spoils_no_json(command, write):
    bot = write("def choose(game):\n    print('thinking')\n    return game.moves()[0]", "first.py")
    assert json.loads(command("sim", "mountain.binary", "--bot", bot, "--games", 1, "--json").stdout)["won"] == 1


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["sim", "colony.ful"], 2, 'did you mean "colony.full"?'),
        (["sim", "colony.test", "--bot", "stack"], 2, "greedy"),
        (["sim", "colony.test", "--set", "fod=3"], 2, 'did you mean "food"?'),
        (["sim", "colony.sandbox", "--set", "tunnels=2"], 2, "no effect beside a map"),
        (["sim", "colony.night", "--set", "tunnels=2"], 2, "tunnels has no effect beside draw.maps"),
        (["sim", "colony.night", "--set", "map=.."], 2, "map has no effect beside draw.maps"),
        (["sim", "colony.night", "--set", "draw.bugdet=2"], 2, 'did you mean "budget"?'),
        (["sim", "colony.night", "--set", "draw." * 2000 + "x=2"], 2, 'unknown key "draw"'),
        (["sim", "colony.test", "--moves", "missing.txt"], 1, "missing.txt: cannot be read"),
        (["sim", "colony.test", "--bot", "crash.py"], 1, "crash.py:2: ZeroDivisionError"),
        (["sim", "colony.test", "--bot", "leave.py"], 1, "leave.py:1: SystemExit"),
        (["sim", "colony.test", "--save", "."], 1, "cannot be written"),
        (["check", "bad.toml"], 1, "bad.toml:2: ant.a: cost"),
        (["replay", "bad.toml"], 1, "damaged"),
    ],
)
def test_problems_go_to_standard_error_with_their_status(command, write, args, status, message):
    write("def choose(game):\n    return 1 / 0", "crash.py")
    write("[ant.a]\ncost = -1", "bad.toml")
    write("raise SystemExit(0)", "leave.py")
    done = command(*args)
    assert done.returncode == status and message in done.stderr


def test_list_names_everything_and_a_mod_s_text_stays_text(command, write):
    mod = write('[trash.x]\nvalue = 1\nname = "[/b]\\u001b[2J"')
    listed = json.loads(command("list", "--json", "--mod", mod).stdout)
    assert list(listed) == ["levels", "ants", "bees", "trash", "bots", "campaigns", "mods"]
    assert "colony.full" in listed["levels"] and listed["trash"][-1] == "x"
    assert "[/b]\\x1b[2J" in command("list", "--mod", mod).stdout


def test_list_has_both_of_two_mods_whose_files_have_one_name(command, write):
    one = write("[trash.x]\nvalue = 1", "one/mod.toml")
    other = write("[trash.y]\nvalue = 1", "other/mod.toml")
    listed = json.loads(command("list", "--json", "--mod", one, "--mod", other).stdout)
    assert listed["mods"] == [str(one), str(other)]


def test_list_says_what_an_item_does_as_gear(command, write):
    mod = write("[trash.x]\nvalue = 1\ngear.armor.add = 77")
    (row,) = [
        line for line in command("list", "--mod", mod, COLUMNS="300").stdout.splitlines() if line.startswith("x ")
    ]
    assert "As gear:" in row and "77" in row


def test_a_new_mod_passes_its_check_and_plays_as_it_says(command):
    level = re.search(r"play (\S+) --mod full", command("new", "full").stdout)[1]
    checked = command("check", "full")
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "The colony" in command("sim", level, "--mod", "full").stdout
    assert "exists already" in command("new", "full").stderr


def test_only_play_loads_the_player_s_mods(command, write):
    write("[colony.test]\nfood = 77", "home/mods/rich.toml")
    assert "Food 77" in command("play", "colony.test", "--terminal").stdout
    assert json.loads(command("sim", "colony.test", "--moves", "-", "--json").stdout)["state"]["food"] == 2


@pytest.mark.parametrize(
    ("args", "typed"),
    [
        (["colony.ten-food"], "thrower 0 9\nthrower 0 0\ndeploy thrower 0 1\n" + "\n" * 12),
        (["yard.classic", "--set", 'map="HD.TC...C"', "--set", "trash=[beer-can]"], "n\nwww\n"),
        (["mountain.binary"], "help\nnowhere\n2\nhidden nook\nenter Treasure Room\n"),
    ],
)
def test_each_world_can_be_won_in_the_terminal(command, args, typed):
    assert "You won." in command("play", *args, "--terminal", stdin=typed).stdout


@without_a_display
def test_without_a_display_it_says_why_and_offers_the_terminal(command):
    done = command(stdin="nonsense\nmountain.binary\n")
    assert done.returncode == 0 and "DISPLAY is not set" in done.stderr
    assert "unknown level" in done.stdout and "Entering the Mountain Top" in done.stdout


@without_a_display
def test_a_game_in_the_terminal_is_saved_and_can_be_continued_and_undone(command):
    command("play", "colony.test", "--terminal", stdin="\n\n")
    assert re.search(r"continue First Tunnel, turn 2.*Turn 2 .*Turn 1 ", command(stdin="c\nundo\n").stdout, re.DOTALL)


def test_a_series_on_several_cores_counts_every_game_and_its_ants(command, write):
    bot = write("import time\ndef choose(game):\n    time.sleep(0.1)\n    return game.moves()[0]", "slow.py")
    summary = json.loads(
        command("sim", "colony.first-leaf", "--games", 6, "--bot", bot, "--set", "food=0", "--json").stdout
    )
    assert (summary["games"], summary["won"], summary["turns"]["mean"]) == (6, 0, 7)
    assert re.search(r"thrower +1\.0 +3 +3", command("sim", "colony.first-leaf", "--games", 3).stdout)


def test_set_reaches_into_a_table(command):
    settings = ["--set", "draw.maps=false", "--set", "draw.cards=false", "--set", "map=..~"]
    state = json.loads(command("sim", "colony.night", *settings, "--moves", "-", "--json", stdin="").stdout)["state"]
    assert (state["map"], len(state["cards"])) == (["..~"], 4)
