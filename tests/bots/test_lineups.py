import pytest

from recess.bots.colony.lineups import first_lineup, improved
from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import turn_for
from recess.bots.colony.practice import Practice
from recess.bots.colony.reinforcing import Reinforce
from recess.bots.colony.trials import Effort, Trials
from recess.testing import colony

NIGHT = "hearts = 9\ndawn = 8\nrecharge = 1\n"


def moves_of(plan, game):
    return turn_for(plan, Outlook(game.state()), Practice(game)).moves


@pytest.mark.parametrize(
    ("drawing", "gap", "move"),
    [
        (". . bee:1 . bee:9+bee:9 .", 0, "deploy wall 0 4"),
        (". . bee:1 . bee:9+bee:9 .", 1, "deploy wall 0 3"),
        (". . . bee:3 / . . . bee:9", 1, "deploy wall 1 2"),
        (". . . bee:8 / wall wall . bee:9", 1, "deploy wall 0 2"),
    ],
)
def test_a_reinforcement_goes_where_the_bees_are_thickest_and_the_ants_fewest(drawing, gap, move):
    game = colony(drawing, food=4, level=NIGHT + "ants = ['wall']")
    assert moves_of((Reinforce("wall", gap=gap),), game) == [move]


def test_no_reinforcement_goes_where_every_bee_has_passed():
    game = colony("wall+bee . . .", food=4, waves="[]", level=NIGHT + "ants = ['wall']")
    assert moves_of((Reinforce("wall"),), game) == []


def test_a_first_lineup_plays_every_card():
    game = colony(". . . . . bee:9", food=12, level=NIGHT + "ants = ['harvester', 'thrower', 'wall']")
    plan = first_lineup(Outlook(game.state()), Practice(game))
    assert sorted(move.split()[1] for move in moves_of(plan, game)) == ["harvester", "thrower", "wall"]


def test_an_improved_lineup_keeps_the_food_for_the_card_that_helps():
    mod = "[ant.dud]\ncost = 1\nblocks-path = false\n[ant.plug]\ncost = 4\narmor = 20"
    game = colony(". . . bee:9", mod, food=4, waves="[]", level=NIGHT + "ants = ['dud', 'plug']")
    trials = Trials(game, Practice(game), Effort(), 1000)
    blank = trials.blank(0)
    first = first_lineup(trials.start, trials.practice)
    better = improved(first, ["dud", "plug"], trials, blank)
    assert [trials.play(plan, blank).end.hearts for plan in (first, better)] == [8, 9]
