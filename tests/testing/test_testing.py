"""`recess.testing` itself. The other tests use it all day; these are for its own promises."""

import pytest

import recess
from recess.content.gear import Misfit
from recess.engine.events import Attacked, Found, Hurt
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.flying import Flying
from recess.systems.leaf_throwing import LeafThrowing
from recess.systems.movement import Movement
from recess.systems.trash_pickup import TrashPickup
from recess.testing import colony, load_mod, mountain, picture, play, refusal, run_alone, turns, without, yard

BAND = "[trash.band]\nvalue = 1\ngear = { throws-leaves = { damage = { add = 1 } } }\nfits = 'throws-leaves'"
HILL = """
    Top
      Den !
      Stairs
        Deep Cellar $
      Ledge
"""


def test_a_colony_is_pictured_as_it_was_drawn():
    drawing = "bodyguard+wall:2 ~scuba ~ / . bee:7+wasp ."
    assert picture(colony(drawing)) == drawing
    assert picture(colony("\n  bodyguard+wall:2 ~scuba ~\n  . bee:7+wasp .\n")) == drawing


def test_a_drawn_ant_can_be_wounded():
    assert turns(colony("wall:2 healer", "[ant.healer]\ncost = 1\nheals = true")) == "wall:3 healer"


@pytest.mark.parametrize(
    ("drawing", "message"),
    [
        ("throwr", 'did you mean "thrower"'),
        ("~wall", "wall cannot swim"),
        ("wall+wall", "no room"),
        ("bee:-2", "from 1"),
    ],
)
def test_a_drawing_that_cannot_be_is_refused(drawing, message):
    with pytest.raises(ValueError, match=message):
        colony(drawing)


def test_a_mod_is_text_or_a_path(write):
    mod = "[ant.wall]\narmor = 9"
    assert turns(colony("wall+bee", mod)) == turns(colony("wall+bee", write(mod))) == "wall:8+bee"
    with pytest.raises(recess.ContentError, match=r'mod-1.toml:2: ant.wall: unknown key "armour"'):
        load_mod("[ant.wall]\narmour = 9")
    with pytest.raises(ValueError, match="give it as a Path"):
        load_mod("mods/mine.toml")


def test_fitted_gear_is_owned_as_in_a_fair():
    penny = "[trash.penny]\nvalue = 1\ngear.deploys.cheaper = { of = 'trash', only = 'penny' }"
    game = colony(".", penny, gear={"thrower": ["penny"]}, level="owns = ['penny']")
    costs = {card["kind"]: card["cost"] for card in game.state()["cards"]}
    assert costs["thrower"] == 2


def test_gear_is_fitted_to_a_kind_of_ant():
    assert turns(colony("thrower . bee", BAND, gear={"thrower": ["band"]})) == "thrower bee:1 ."
    with pytest.raises(Misfit, match="lacks the ability"):
        colony("wall", BAND, gear={"wall": ["band"]})
    with pytest.raises(recess.ContentError, match=r'did you mean "trash.band"'):
        colony("thrower", BAND, gear={"thrower": ["bnad"]})


def test_a_yard_has_digits_letters_and_rivals():
    game = yard("HSDC7xg.C", "[trash.x]\nvalue = 20", legend={"g": "glue"}, rivals=["still"])
    assert picture(play(game, "east", "east")) == "HSD..CT.C"
    player = play(game, "east").state()["classmates"][0]
    assert (player["worth"], player["iq"]) == (27, 48)


def test_a_mountain_is_an_outline():
    game = play(mountain(HILL), "enter Stairs")
    assert picture(game) == "Top, Den?, @Stairs, Ledge?, Deep Cellar?"
    assert play(game.clone(), "enter Den").outcome == "lost"
    assert play(game, "enter Deep Cellar").outcome == "won"
    with pytest.raises(ValueError, match="exactly one room"):
        mountain("Top\n  Den")


def test_a_fair_is_pictured_by_its_stage(content):
    game = recess.Game(content, "fair.week", 1)
    with pytest.raises(ValueError, match="no board"):
        picture(game)
    with pytest.raises(ValueError, match=r"use game.stage\(\)"):
        run_alone(game, Movement)
    assert picture(play(game, "next")) == " / ".join(game.state()["stage"]["grid"])


def test_one_system_runs_alone_and_the_game_then_goes_on_as_ever():
    game = colony("harvester thrower . bee")
    assert run_alone(game, LeafThrowing) == [Attacked(2, "leaves", [3]), Hurt(3, 1)]
    assert (picture(game), game.turn, game.state()["food"]) == ("harvester thrower . bee:2", 0, 0)
    assert turns(game) == "harvester thrower bee:1 ."


def test_a_step_takes_one_system_to_ask_for_it_and_one_to_take_it():
    game = colony(". bee")
    assert run_alone(game, Flying) == []
    with pytest.raises(TypeError, match="BodyguardProtection is no system"):
        run_alone(game, BodyguardProtection)
    run_alone(game, Flying, Movement)
    assert picture(game) == "bee ."


def test_a_rule_can_be_left_out():
    game = play(without(yard("HSDC9"), TrashPickup), "east")
    assert game.state()["trash"] == 1
    assert run_alone(game, TrashPickup) == [Found(1, "v9", "pocketed", 9)]
    with pytest.raises(ValueError, match="LeafThrowing is no rule of the yard"):
        without(game, LeafThrowing)


def test_refusal_fails_on_a_move_that_is_not_refused():
    with pytest.raises(AssertionError, match="listed as legal"):
        refusal(colony("."), "end")
    with pytest.raises(AssertionError, match="accepted"):
        refusal(colony("."), "END")
