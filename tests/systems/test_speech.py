import pytest

from recess.engine.events import Said
from recess.testing import yard

NAMES = "[trash.x]\nname = 'a living toad'\nvalue = 1\n[trash.y]\nname = 'egg {line}'\nvalue = 2"


def said_walking_east(game, steps):
    return [event.line for _ in range(steps) for event in game.apply("east") if isinstance(event, Said)]


def test_a_classmate_says_a_line_for_each_item_pocketed():
    game = yard("HS.....\nSDC1g59", legend={"g": "glue"}, me="says = ['{a}', 'b']")
    assert said_walking_east(game, 4) == ["{a}", "b", "{a}"]


def test_without_speech_a_line_is_said_as_it_is_written():
    game = yard("HS..\nSDCx", NAMES, me="says = ['One {item}.']")
    assert said_walking_east(game, 1) == ["One {item}."]


def test_with_speech_a_line_can_name_the_item():
    game = yard("HS...\nSDCxy", NAMES, me="says = ['One {item}, a {item}.']", level="speech = true")
    assert said_walking_east(game, 2) == ["One living toad, a living toad.", "One egg {line}, an egg {line}."]


def test_a_teacher_can_name_what_she_takes():
    teacher = "[teacher.strict]\nconfiscates = true\nsays = ['No {item}!']"
    level = "speech = true\nteacher = 'strict'\npatrol = [{ row = 0, col = 5 }]"
    assert said_walking_east(yard("HSD...\nSSCx..", f"{NAMES}\n{teacher}", level=level), 3) == ["No living toad!"]


@pytest.mark.parametrize(("level", "line"), [("speech = true", "Look, a living toad! Ha."), ("", "Ha.")])
def test_one_announces_only_in_a_yard_with_speech(level, line):
    game = yard("HS..\nSDCx", NAMES, me="announces = 'Look, a {item}! {line}'\nsays = ['Ha.']", level=level)
    assert said_walking_east(game, 1) == [line]


def test_with_speech_every_line_is_said_once_in_an_order_that_the_seed_draws():
    games = (yard("HS....\nSDC123", me="says = ['a', 'b', 'c']", level="speech = true", seed=seed) for seed in range(9))
    orders = {"".join(said_walking_east(game, 3)) for game in games}
    assert len(orders) > 2 and all(sorted(order) == ["a", "b", "c"] for order in orders)


def test_one_with_nothing_to_say_keeps_quiet():
    assert said_walking_east(yard("HS..\nSDC1", level="speech = true"), 1) == []


def test_the_report_has_what_is_said_only_with_speech(command):
    report = command("sim", "yard.to-the-letter", "--seed", "1").stdout
    assert 'Ralph: "I found a cigarette butt! ' in report and 'A Possum: "hhssssssssss"' in report
    assert 'Ralph: "' not in command("sim", "yard.classic", "--seed", "1").stdout
