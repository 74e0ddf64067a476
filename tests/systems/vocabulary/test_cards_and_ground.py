"""Where and when a card can be played, what lies under it, and how a night ends."""

import pytest

from recess.testing import colony, picture, play, refusal, turns


def card(game, kind):
    return next(card for card in game.state()["cards"] if card["kind"] == kind)


def test_a_card_recharges():
    game = play(colony(". . .", "[ant.wall]\nrecharge = 2", food=20), "deploy wall 0 0")
    assert refusal(game, "deploy wall 0 1") == "Wall is ready in 2 turns."
    assert [card(play(game, "end"), "wall")["ready_in"] for _ in range(3)] == [1, 0, 0]
    assert "deploy wall 0 1" in game.moves()


def test_a_trick_goes_on_any_place_and_is_gone():
    mod = "[ant.t]\ncost = 1\ntrick = true\non.x = { when = 'arrives', damage = 1 }"
    game = colony("bodyguard+wall+bee ~bee", mod, food=2)
    assert picture(play(game, "deploy t 0 0", "deploy t 0 1")) == "bodyguard+wall+bee:2 ~bee:2"


@pytest.mark.parametrize(
    ("deploys", "drawing", "reason"),
    [
        ("after = 2", ". .", "A is ready in 2 turns."),
        ("most = 1", ". a", "The board has as many of A as it can: 1."),
        ("dearer = 4", ". a a", "A costs 9 food, and you have 8."),
        ("on = 'water'", ". ~", "A needs water to stand on."),
        ("replaces = 'wall'", "thrower wall", "A must be played on a wall."),
        ("replaces = 'queen'", "queen .", "A must be played on a queen."),
    ],
)
def test_a_card_says_why_it_cannot_be_played(deploys, drawing, reason):
    game = colony(drawing, f"[ant.a]\ncost = 1\ndeploys = {{ {deploys} }}", food=8)
    assert refusal(game, "deploy a 0 0") == reason
    assert "deploy a 0 0" not in game.moves()


def test_an_ant_that_needs_water_can_stand_in_it():
    assert turns(play(colony("~ .", "[ant.a]\ncost = 0\ndeploys.on = 'water'"), "deploy a 0 0")) == "~a ."


def test_an_upgrade_replaces_a_guest_and_leaves_its_bodyguard():
    game = colony("bodyguard+wall", "[ant.a]\ncost = 0\ndeploys.replaces = 'wall'")
    assert picture(play(game, "deploy a 0 0")) == "bodyguard+a"


@pytest.mark.parametrize(
    ("ground", "may"), [("only = 'wall'", ["wall"]), ("except = 'wall'", ["fire"]), ("only = []", [])]
)
def test_ground_says_who_may_stand_on_it(ground, may):
    moves = colony("[g]", f"[ground.g]\n{ground}", food=9).moves()
    assert [kind for kind in ("wall", "fire") if f"deploy {kind} 0 0" in moves] == may


@pytest.mark.parametrize(
    ("reaction", "before", "after"),
    [
        ("when = 'arrives', damage = 1", ". [g] bee", "bee:2 [g] ."),
        ("when = 'arrives', damage = 1, side = 'friends'", ". [g] bee", "bee [g] ."),
        ("when = 'arrives', damage = 1, dies = true", ". [g] bee bee", "bee:2 bee . ."),
        ("when = 'arrives', damage = 1, uses = 1", ". [g] bee bee", "bee:2 [g]bee . ."),
        ("when = 'turn', heal = 1", "[g]wall:1 wall:1", "[g]wall:3 wall:1"),
        ("when = 'turn', target = 'self', after = 1, ground = 'water'", "[g]wall", "~"),
    ],
)
def test_ground_reacts(reaction, before, after):
    assert turns(colony(before, f"[ground.g]\non.x = {{ {reaction} }}"), 2) == after


def test_an_ant_drowns_when_its_raft_is_spent():
    mod = """
    [ground.raft]
    on.sink = { when = "turn", target = "self", dies = true }
    [ant.t]
    cost = 0
    trick = true
    on.x = { when = "arrives", target = "places", ground = "raft" }
    """
    assert turns(play(colony("~", mod, food=4), "deploy t 0 0", "deploy wall 0 0")) == "~"


def test_a_wave_enters_at_its_place():
    assert turns(colony(". . . .", waves="[{ turn = 0, place = 1 }]")) == ". bee . ."


def test_dawn_wins_whatever_bees_are_left():
    game = colony("wall+bee .", level="dawn = 2")
    assert [play(game, "end").outcome for _ in range(2)] == [None, "won"]


def test_a_bee_takes_a_heart_and_leaves_and_the_last_heart_loses():
    game = colony("bee bee", level="hearts = 2")
    assert (turns(game), game.state()["hearts"], game.outcome) == ("bee .", 1, None)
    assert play(game, "end").outcome == "lost"


def test_hearts_do_not_save_the_true_queen():
    assert play(colony("queen bee:9", level="hearts = 5"), "end").outcome == "lost"


def test_food_above_the_larder_is_lost():
    game = colony("harvester harvester", food=2, level="larder = 5")
    assert [play(game, "end").state()["food"] for _ in range(3)] == [4, 5, 5]
