import recess
from recess.bots import bot_for
from recess.bots.hints import hint_for
from recess.processes import BackgroundCall
from recess.saves.session import Session
from recess.testing import colony, load_mod, play


def finish(game):
    bot = bot_for(game, "planner")
    while not game.outcome:
        game.apply(bot.choose(game))
    return game


def test_it_wins_the_flooded_colony(content):
    assert finish(recess.Game(content, "colony.water", 1)).outcome == "won"


def test_it_learns_what_a_mod_s_ants_do():
    ants = "[ant.a]\ncost = 4\nstrikes.damage = 9\nimmune.to = ['slow']\n[ant.b]\ncost = 4\neats.reach = [2, 2]\n"
    level = "[colony.x]\ntunnels = 1\nfood = 4\nants = ['a', 'b', 'wall']\nwaves = [{ turn = 0, armor = 99 }]"
    assert finish(recess.Game(load_mod(ants + level), "colony.x", 1)).history[0].startswith("deploy b")


def test_it_cannot_see_the_game_s_luck(content):
    game = play(recess.Game(content, "colony.full", 1, {"food": 8}), *["end"] * 4)
    turns = {tuple(hint_for(twin).moves) for twin in map(game.clone, range(3))}
    assert len(turns) == 1


def test_it_plans_again_when_somebody_else_has_moved(content):
    game = recess.Game(content, "colony.ten-food", 1)
    bot = bot_for(game, "planner")
    bot.choose(game)
    play(game, "deploy wall 0 0", "deploy wall 0 1")
    assert bot.choose(game) in game.moves()


def test_a_hint_comes_from_another_process_and_solves_a_puzzle(content):
    session = Session(recess.Game(content, "colony.big-appetite", 1))
    hint = BackgroundCall(hint_for, session.game).answer.result()
    assert hint.why == "" and "hungry" in str([*hint.moves, *hint.plan])


def test_it_copes_with_bees_that_steal_more_than_the_colony_earns():
    game = colony("wall+bee . .", "[bee.bee]\nstings.food = -3", food=9, waves="[{ turn = 3 }]")
    assert bot_for(game, "planner", effort=0.01).choose(game) in game.moves()
