"""What a night adds to a colony: things drawn from the seed, patches of its own, and an income."""

import pytest

import recess
from recess.bots import bot_for
from recess.saves.save_file import open_save
from recess.testing import colony, load_mod, play
from tests.campaign.solutions import played
from tests.worlds.test_fair import saved

SEEDS = range(30)
NIGHTS = ["colony.quiet-night", "colony.night", "colony.wild-night"]


def start(content, seed, level="colony.night", **overrides):
    return recess.Game(content, level, seed, overrides).state()


def cards(state):
    return [card["kind"] for card in state["cards"]]


def test_a_seed_is_one_night_and_no_two_are_alike(content):
    assert start(content, 7) == start(content, 7)
    assert len({str(start(content, seed)["waves"]) for seed in SEEDS}) == len(SEEDS)
    assert len({str(start(content, seed)["map"]) for seed in SEEDS}) == 5


def test_the_waves_are_of_one_gang_and_keep_to_the_budget(content):
    draw = content.level("colony.night").draw
    for seed in SEEDS:
        game = recess.Game(content, "colony.night", seed)
        waves = game.state()["waves"]
        prices = [game.content_in_play.bees[wave["kind"]].price for wave in waves for _ in range(wave["count"])]
        assert any({wave["kind"] for wave in waves} <= set(gang) for gang in draw.gangs.values())
        assert abs(sum(prices) - draw.budget) <= 4 and max(wave["turn"] for wave in waves) <= draw.last_turn


def test_later_waves_are_larger_by_the_growth():
    draw = "draw = { gangs.a = ['mite'], budget = 60, last-turn = 2, growth = 300 }"
    state = start(load_mod(f"[colony.x]\ntunnels = 1\nwaves = []\n{draw}"), 1, "colony.x")
    assert [wave["count"] for wave in state["waves"]] == [10, 20, 30]


def test_a_card_from_each_pool_joins_the_usual_four(content):
    pools = content.level("colony.night").draw.cards
    hands = [cards(start(content, seed)) for seed in SEEDS]
    assert all(hand[:4] == ["harvester", "thrower", "wall", "hungry"] for hand in hands)
    assert all(len(hand) == 6 and hand[4] in pools["fighters"] and hand[5] in pools["helpers"] for hand in hands)
    assert len({card for hand in hands for card in hand}) > 25


def test_every_card_can_be_drawn_and_every_bee_met(content):
    night = content.level("colony.night")
    bosses = content.level("colony.wild-night").draw.bosses
    assert {*night.ants, *night.draw.every_card} == set(content.offered("ant"))
    assert {bee for gang in night.draw.gangs.values() for bee in gang} | {*bosses, "mite"} == set(content.bees)
    assert {start(content, seed, "colony.wild-night")["waves"][0]["kind"] for seed in SEEDS} == set(bosses)


def test_a_mod_adds_to_the_pools_and_its_ant_gets_a_recharge():
    gangs = "\n".join(f"draw.gangs.{name} = false" for name in recess.load().level("colony.night").draw.gangs)
    mod = f"[mod]\nedition = 3\n[ant.x]\ncost = 1\n[bee.y]\n[colony.night]\n{gangs}\ndraw.gangs.mine = ['y']"
    game = recess.Game(load_mod(mod), "colony.night", 1)
    assert {wave["kind"] for wave in game.state()["waves"]} == {"y"}
    assert play(game, "deploy x 0 0").state()["cards"][4] == {"kind": "x", "cost": 1, "left": None, "ready_in": 3}


def test_every_card_of_a_night_recharges_and_the_classic_levels_cards_do_not(content):
    night = recess.Game(content, "colony.night", 1).content_in_play
    assert all(night.ants[kind].recharge for kind in content.offered("ant"))
    assert night.ants["wall"].cost == 3
    classic = recess.Game(content, "colony.sandbox", 1)
    assert classic.content_in_play is content and len(cards(classic.state())) == 17
    assert not any(content.ants[kind].recharge for kind in cards(classic.state()))


def test_the_income_comes_before_the_larder_spoils_it():
    game = colony(". .", food=3, level="income = 2\nlarder = 6")
    assert [play(game, "end").state()["food"] for _ in range(2)] == [5, 6]


def test_a_challenge_can_count_hearts():
    game = play(colony("bee . .", level="hearts = 3\nchallenge.breaches = 0"), "end")
    assert game.state()["challenge"] == {"text": "Win with every heart", "counts": {"breaches": [1, 0]}, "excess": 1}


def test_a_patch_that_adds_is_applied_once_after_saving(home):
    content = load_mod("[colony.x]\nwaves = [{ turn = 9 }]\nant-patches.wall.cost = { add = 1 }")
    resumed = open_save(saved(home, recess.Game(content, "colony.x", 1), "end"), resume=True).game
    assert resumed.content_in_play.ants["wall"].cost == 5


@pytest.mark.parametrize("level", NIGHTS)
def test_a_night_goes_on_from_a_save_as_it_would_have(content, home, level):
    game = recess.Game(content, level, 3)
    resumed = open_save(saved(home, game, "deploy harvester 0 0", "end", "end"), resume=True).game
    assert (
        played(resumed, bot_for(resumed, "greedy").choose).state()
        == played(game, bot_for(game, "greedy").choose).state()
    )


def test_a_night_of_a_fair_is_shown_as_it_was_drawn():
    mod = "[fair.x]\nlike = 'week'\ndays = [{ name = 'Day', yard = 'fair-monday', colony = 'night' }]"
    game = recess.Game(load_mod(mod), "fair.x", 1)
    tonight = game.state()["tonight"]
    bot = bot_for(game, "greedy")
    while game.state()["phase"] != "night":
        game.apply(bot.choose(game))
    night = game.state()["stage"]
    assert (tonight["map"], sum(crowd["count"] for crowd in tonight["bees"])) == (night["map"], night["hive"])


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("draw.maps.a = '..q'", 'with the map a, the map has an unknown letter "q"'),
        ('draw.maps.a = "..\\n."', "with the map a, the map is ragged"),
        ("draw.maps.a = ' '", "the map a is empty"),
        ("draw.maps.a = '...'", "with the map a, there is no tunnel 2"),
        ("draw.gangs.a = []", "the gang a is empty"),
        ("draw.gangs.a = ['wsap']", '"wasp"'),
        ("draw.budget = 1001", "1,000"),
        ("ant-patches.wall.armour = 1", '"armor"'),
    ],
)
def test_a_wrong_draw_or_patch_is_an_error(errors, write, keys, fault):
    (error,) = errors(write(f"[colony.x]\nwaves = [{{ turn = 0, tunnel = 2 }}]\n{keys}"))
    assert error.startswith("mod.toml:3: colony.x") and fault in error


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("draw.budget = 9", "no waves are drawn without both gangs and a budget"),
        ("ant-patches.wal.cost = 1", 'there is no ant "wal" to patch; did you mean "wall"?'),
    ],
)
def test_one_that_does_nothing_is_a_warning(write, keys, fault):
    (warning,) = recess.load(write(f"[colony.x]\nwaves = [{{ turn = 0 }}]\n{keys}")).warnings
    assert fault in warning.message
