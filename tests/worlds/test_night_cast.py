"""The cards, bees and trash that came with the nights do what they say."""

import json
import re

import pytest

import recess
from recess.content.export import as_table
from recess.engine.events import HeartsChanged
from recess.testing import colony, picture, play, turns

NOT_WHAT_IT_DOES = ("name", "description", "look", "sound", "threat", "recharge", "value", "subject", "frequency")


def what_it_does(thing):
    """With every number taken out."""
    table = {key: value for key, value in as_table(thing).items() if key not in NOT_WHAT_IT_DOES}
    return re.sub(r"-?\d+", lambda number: "0" if number[0] == "0" else "n", json.dumps(table, sort_keys=True))


@pytest.mark.parametrize(("kind", "least"), [("ant", 36), ("bee", 22), ("trash", 48)])
def test_each_has_a_joke_and_a_look_of_its_own(content, kind, least):
    things = content.things(kind).values()
    assert len(things) >= least
    assert len({thing.description for thing in things} - {""}) == len(things)
    shapes = {(thing.portrait.body, thing.portrait.hat, thing.portrait.prop) for thing in things}
    assert len(shapes) == len(things)


def test_no_two_cards_of_a_night_differ_only_in_numbers(content):
    cast = recess.Game(content, "colony.night", 1).content_in_play
    cards = [what_it_does(cast.ants[kind]) for kind in content.offered("ant")]
    assert len(set(cards)) == len(cards)


@pytest.mark.parametrize(
    ("before", "count", "after"),
    [
        ("sapper . . bee+bee", 3, ". . . ."),
        ("sapper bee", 2, "bee ."),
        ("cactus+bee+bee", 1, "cactus:2+bee:2+bee:2"),
        ("catapult . bee bee", 1, "catapult bee:1 bee:2 ."),
        (". bee / juggler bee / . bee", 1, "bee:2 . / juggler+bee:2 . / bee:2 ."),
        ("sparky . bee / . . bee / . . bee", 1, "sparky bee:2 . / . bee:2 . / . bee:2 ."),
        ("doorman+bee . . / wall . .", 1, "doorman:2 . . / wall . bee"),
        ("graffiti thrower . bee", 2, "graffiti thrower . ."),
        ("conductor thrower . . bee:9", 1, "conductor thrower . bee:7 ."),
        ("stinker . . bee:9", 2, "stinker bee:7 . ."),
        ("nanny . bee . / . . . .", 1, "nanny . bee . / . . . ."),
        ("prefect mite bee:9", 2, "prefect+bee:7 . ."),
        ("hypnotist+bee .", 1, "short ."),
        ("lookout . . / . bee mite", 1, "lookout . . / bee . ."),
        ("wall+drifter . / . .", 1, "wall . / drifter ."),
        ("thrower wall+bin-lid", 4, "thrower bin-lid:1"),
        ("thrower . bee brolly", 1, "thrower bee brolly:4 ."),
        ("thrower . bee matron", 1, "thrower bee matron ."),
        (". . . . / . . . bugler / . . . .", 2, ". . mite . / . bugler . . / . . mite ."),
        ("wall+stork . .", 2, ". . stork"),
        (". wall+leapfrog", 1, "leapfrog wall"),
        ("wall . peashooter", 1, "wall:3 peashooter ."),
        ("hungry+chili", 1, "chili"),
        ("thrower wall+chili:1", 1, ". wall:3"),
        (". . . bee cheerleader", 1, ". bee . cheerleader ."),
        (". . . / . . duchess / . . .", 1, ". . mite / . duchess mite / . . mite"),
        ("wall wall . thunderhead / . wall . wall", 1, "wall:3 wall:3 thunderhead . / . wall:3 . wall"),
    ],
)
def test_an_insect(before, count, after):
    assert turns(colony(before), count) == after


@pytest.mark.parametrize(
    ("trick", "after"),
    [
        ("banger", ". bee:1 . . / . bee:1 bee:1 . / . . . bee"),
        ("sneeze", ". bee . . / . . . bee+bee / . . . bee"),
        ("swat", ". bee . . / . . bee . / . . . bee"),
    ],
)
def test_a_trick(trick, after):
    assert picture(play(colony(". bee . . / . bee bee . / . . . bee", food=9), f"deploy {trick} 1 1")) == after


@pytest.mark.parametrize(
    ("drawing", "moves", "food"),
    [
        ("piggy+wasp+bee", ["end"], 13),
        ("bee bee / bee .", ["deploy toll 0 0"], 11),
        (". . . pickpocket", ["end"] * 3, 7),
        ("harvester . . . / harvester . . bursar", ["end"] * 2, 9),
    ],
)
def test_food_changes_hands(drawing, moves, food):
    assert play(colony(drawing, food=9), *moves).state()["food"] == food


def test_some_bees_begin_behind_the_front():
    assert turns(colony(". . . . .", waves="[{ turn = 0, bee = 'skydiver' }]")) == ". . skydiver . ."
    assert turns(colony(". thrower wall .", waves="[{ turn = 0, bee = 'burrower' }]"), 4) == "burrower thrower wall ."


@pytest.mark.parametrize(
    ("boss", "phase"), [("boss", "furious"), ("bursar", "evasive"), ("duchess", "broody"), ("thunderhead", "stormy")]
)
def test_a_boss_changes_at_half_armor_and_takes_three_hearts(content, boss, phase):
    waves = [{"turn": 0, "bee": boss, "tunnel": 0, "place": 3}]
    mod = {"draw": False, "waves": waves, "tunnels": 1, "ants": ["swat"], "food": 99, "larder": 99, "hearts": 99}
    game = play(recess.Game(content, "colony.night", 1, mod | {"ant-patches": {"swat": {"recharge": 0}}}), "end")
    while game.state()["bees"][0]["armor"] > 8:
        assert phase not in game.state()["bees"][0]["statuses"]
        game.apply("deploy swat 0 3")
    assert phase in game.state()["bees"][0]["statuses"]
    own = game.state()["bees"][0]["id"]
    events = [event for _ in range(8) if not game.outcome for event in game.apply("end")]
    assert sum(event.hearts for event in events if isinstance(event, HeartsChanged) and event.who == own) == -3


@pytest.mark.parametrize(
    ("before", "gear", "count", "after"),
    [
        ("thrower . . bee:9", {"thrower": ["hairspray", "nutcracker"]}, 1, "thrower . . bee:6"),
        (
            "thrower . bee:9 / . . bee:9",
            {"thrower": ["battery", "magnifying-glass"]},
            2,
            "thrower+bee:5 . . / bee:5 . .",
        ),
        (
            "thrower . bee:9 / thrower . bee:9",
            {"thrower": ["bracelet", "walkie-talkie"]},
            1,
            "thrower bee:6 . / thrower bee:6 .",
        ),
        (". fire+bee:9 .", {"fire": ["nesting-doll"]}, 1, "larva larva+bee:6 ."),
    ],
)
def test_gear_combines(before, gear, count, after):
    assert turns(colony(before, gear=gear), count) == after
