from recess.engine.events import Dropped
from recess.testing import play, yard

ON_DUTY = "teacher = 'hoover-on-duty'\npatrol = [{ row = 0, col = 9 }, { row = 0, col = 3 }]"


def column(game):
    return game.state()["teacher"]["col"]


def test_a_patrol_walks_its_beat_and_leaves_the_trash_alone():
    game = yard("HSD.9.\nSS...C", level="patrol = [{ row = 0, col = 3 }, { row = 0, col = 5 }]")
    assert [column(play(game, "wait")) for _ in range(5)] == [4, 5, 4, 3, 4]
    assert game.state()["trash"] == 1


def test_a_patrol_turns_round_at_a_classmate():
    game = yard("HSD...C.", level="patrol = [{ row = 0, col = 3 }, { row = 0, col = 7 }]")
    assert [column(play(game, "wait")) for _ in range(5)] == [4, 5, 5, 4, 3]


def test_the_project_goes_to_the_desk_while_the_teacher_is_out():
    assert play(yard("HSD.......\nSDC.......", level=ON_DUTY), "west", "west").outcome == "won"


def test_the_best_item_is_taken_in_the_cells_that_were_shown_and_then_she_rests():
    game = play(yard("HSD.......\nSSC195....", level=ON_DUTY), "east", "east")
    assert [1, 5] not in game.state()["teacher"]["watched"]
    play(game, "east")
    assert [1, 5] in game.state()["teacher"]["watched"]
    assert Dropped(game.state()["classmates"][0]["id"], "v9", "confiscated") in game.apply("wait")
    assert [bool(play(game, "wait").state()["teacher"]["watched"]) for _ in range(4)] == [False, False, False, True]
    assert game.state()["classmates"][0]["worth"] == 6


def test_the_subject_of_the_day_multiplies_its_trash_only():
    mod = "[trash.x]\nvalue = 4\nsubject = 'lunch'\n[teacher.t]\nfavours = { subjects = ['lunch'], factor = 3 }"
    game = play(yard("HSDCx5", mod, level="teacher = 't'"), "east", "east")
    assert [item["value"] for item in game.state()["classmates"][0]["pockets"]] == [12, 5]


def test_left_to_herself_she_picks_a_subject_that_the_yard_has():
    level = "teacher = 'hoover-with-a-theme'\ntrash = ['glue', 'oatmeal']\nclosed = true"
    subjects = {yard("HSDCT", level=level, seed=seed).state()["lesson"]["subject"] for seed in range(12)}
    assert subjects == {"chemistry", "lunch"}
