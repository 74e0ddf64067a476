import pytest

from recess.bots.colony.forecast import forecast
from recess.bots.colony.intents import intent_words
from recess.testing import colony


def words_about_x(drawing, keys="", **more):
    game = colony(drawing, f"[bee.x]\n{keys}", **more)
    state = game.state()
    (bee,) = (bee for bee in state["bees"] if bee["kind"] == "x")
    return intent_words(game.content, forecast(game, state).intents[bee["id"]])


def on(when, keys):
    return f"on.it = {{ when = '{when}', {keys} }}"


@pytest.mark.parametrize(
    ("drawing", "keys", "words"),
    [
        (". . x", "hurries = { actions = 2 }", "Will fly 2 places."),
        (". x .", "flies = { backward = true }", "Will go back 1 place."),
        (". x", "flies = { backward = true }", "Will leave the tunnels."),
        (". x", "flies = false", "Will do nothing."),
        ("x .", "", "Will reach the queen."),
        ("wall+x", "stings = { damage = 3 }", "Will sting for 3."),
        ("wall+x", "stings = { chance = 1 }", "May sting for 1. May do nothing."),
        ("wall . x", "throws-leaves = { damage = 2 }", "Will shoot for 2 and fly 1 place."),
        ("thrower x:1", "", ""),
        ("thrower x:1", "explodes = { damage = 2, reach = [0, 1] }", "Will burst for 2."),
        ("thrower x:1", "splits = { into = 'mite', count = 2 }", "Will bring 2 x Mite."),
        ("wall+x / .", on("blocked", "target = 'self', pushes = { tunnels = 1 }"), "Will change to a tunnel below."),
        (". . wall+x", on("blocked", "target = 'self', pushes = { places = -2 }"), "Will skip 2 places ahead."),
        ("wall+x", on("turn", "target = 'self', food = -2"), "Will sting for 1 and take 2 food."),
        ("wall+x", on("blocked", "target = 'other', stun = 1"), "Will sting for 1 and give Stunned to an ant."),
        ("wall+x", on("blocked", "target = 'other', damage = 99, dies = true"), "Will carry an ant off."),
        (". wall+x", on("blocked", "target = 'self', becomes = 'wall'"), "Will change sides."),
        ("thrower bee x", "heals = {}", "Will heal for 1 and fly 1 place."),
        ("thrower bee x", "guards = { reach = [-1, 1] }", "Will take a hit for another bee and fly 1 place."),
        ("thrower x", "resists = { percent = 100 }", "Will shrug off a hit and fly 1 place."),
    ],
)
def test_what_a_bee_will_do_is_read_from_the_turn(drawing, keys, words):
    assert words_about_x(drawing, keys, food=5) == words


def test_a_tunnel_that_luck_picks_is_not_given_away():
    keys = on("blocked", "target = 'self', pushes = { tunnels = 1, toward = 'random' }")
    assert {words_about_x(". / wall+x / .", keys, seed=seed) for seed in range(3)} == {"Will change to another tunnel."}


def test_a_crowd_s_harm_is_certain_when_luck_only_picks_who_does_it():
    game = colony("thrower wall+bee:1+bee:1+bee:1")
    ahead = forecast(game, game.state())
    assert intent_words(game.content, ahead.crowds[0, 1]) == "Will sting for 2."
    assert {intent_words(game.content, each) for each in ahead.intents.values()} == {"May sting for 1."}
