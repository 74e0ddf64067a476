import pytest

import recess
from recess.bots import bot_for
from recess.saves.progress import CAMPAIGN_SEED, Stars, stars_of
from recess.saves.session import Session
from tests.campaign.recipe import recipe
from tests.campaign.solutions import levels_of, played, solutions

SOLUTIONS = solutions()
COLONIES = levels_of("colony")
TUTORIAL = COLONIES[:3]
LATER = COLONIES[3:]


def wins(game, choose):
    return played(game, choose).outcome == "won"


@pytest.mark.parametrize("level", levels_of())
def test_the_recorded_solution_earns_three_stars(content, level):
    session = Session(recess.Game(content, level, CAMPAIGN_SEED))
    for move in SOLUTIONS[level]:
        session.play(move)
    assert session.state["challenge"] and stars_of(session) == Stars(True, True, True)


def test_every_ant_is_part_of_a_solution(content):
    moves = (move.split() for solution in SOLUTIONS.values() for move in solution)
    assert {move[1] for move in moves if move[0] == "deploy"} == set(content.offered("ant"))


@pytest.mark.parametrize("level", TUTORIAL)
def test_the_prompts_of_a_lesson_can_be_followed_to_a_win(content, level):
    game = recess.Game(content, level, CAMPAIGN_SEED)

    def follow_prompts(game):
        prompt = game.state()["prompt"]
        if prompt and prompt["deploy"]:
            return "deploy {ant} {tunnel} {place}".format(**prompt["deploy"])
        return "end"

    assert wins(game, follow_prompts) and not game.state()["challenge"]["excess"]


@pytest.mark.parametrize("level", LATER)
def test_chance_wins_at_most_one_game_in_twenty(content, level):
    games = [recess.Game(content, level, seed) for seed in range(40)]
    assert sum(wins(game, bot_for(game, "random").choose) for game in games) <= 2


def test_a_recipe_that_beats_the_insane_hive_loses_most_of_the_second_half(content):
    second_half = COLONIES[len(COLONIES) // 2 :]
    assert wins(recess.Game(content, "colony.insane", 1), recipe)
    assert sum(wins(recess.Game(content, level, CAMPAIGN_SEED), recipe) for level in second_half) < len(second_half) / 2
