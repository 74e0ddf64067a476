import pytest

import recess
from recess.bots import bot_for
from recess.bots.hints import hint_for
from recess.bots.yard import sight_from
from recess.testing import play, yard
from recess.worlds.yard.rivals import seated, sight_of
from tests.campaign.solutions import played


def match(content, bot, rival, seed):
    game = recess.Game(content, "yard.bell", seed, {"rivals": rival})
    return played(game, bot_for(game, bot).choose).state()


@pytest.mark.parametrize(
    ("bot", "below", "games"), [("nearest", "random", 10), ("value", "nearest", 40), ("planner", "value", 10)]
)
def test_each_rival_beats_the_one_below(content, bot, below, games):
    """A sample. `python -m tools.ladder` plays 200 of each."""
    assert sum(match(content, bot, below, seed)["winners"] == ["Ralph"] for seed in range(games)) >= 0.7 * games


@pytest.mark.parametrize("bot", ["nearest", "value", "planner"])
def test_a_match_is_fair_so_equal_bots_tie_and_neither_is_late(content, bot):
    state = match(content, bot, bot, 5)
    ralph, possum = state["classmates"]
    assert ralph["legs"] == possum["legs"][::-1] and not (ralph["late"] or possum["late"])


def test_value_passes_a_near_trifle_for_a_prize():
    game = yard("HSD1.C..9", level="bell = 30")
    assert [bot_for(game, bot).choose(game) for bot in ("nearest", "value")] == ["west", "east"]


def test_the_planner_leaves_what_its_rival_will_get_first():
    game = yard("HSD....\nSS5.C..\nSS.....\nSS...9C", rivals=["value"], level="bell = 30")
    assert bot_for(game, "planner").choose(game) == "west"


def test_a_bot_sees_from_the_state_what_a_rival_sees_in_the_yard(content):
    game = recess.Game(content, "yard.end-of-term", 1)
    bot = bot_for(game, "value")
    for _ in range(25):
        game.apply(bot.choose(game))
    public = sight_from(game.state())
    scene = game._world.scene
    with scene.esper_world:
        own = sight_of(game.definition, scene, seated(scene)[0])
        own_appraisals = list(map(own.appraise, public.trash))
    assert public.doubtful and public.pockets
    assert {key: value for key, value in vars(public).items() if key != "appraise"} == {
        key: value for key, value in vars(own).items() if key != "appraise"
    }
    assert list(map(public.appraise, public.trash)) == own_appraisals


def test_a_hint_names_its_item_and_then_the_way_home():
    game = yard("HSDC.x", "[trash.x]\nvalue = 4\nname = 'a conker'", level="bell = 20")
    hint = hint_for(game)
    assert hint.moves == ["east", "east"] and hint.why.startswith("Go for the conker.")
    assert hint_for(play(game, *hint.moves)).why.startswith("Hand in.")


def test_after_the_bell_a_hint_no_longer_hurries(content):
    game = recess.Game(content, "yard.bell", 1, {"bell": 1, "rivals": "random"})
    game.apply("wait")
    assert hint_for(game).why.startswith("Go for the")
