import pytest


@pytest.fixture
def keymap(window):
    from recess.views.kit.keys import Keymap

    return Keymap


def test_if_the_first_player_has_taken_wasd_the_second_gets_the_arrows(keymap):
    keys = keymap({"up": "W", "left": "A", "down": "S", "right": "D", "auto": "LEFT"})
    assert [keys.action(key, shared=True) for key in ("W", "A", "UP", "LEFT")] == [
        "up",
        "left",
        "second-up",
        "second-left",
    ]
    assert keys.action("LEFT") == "auto"


def test_a_new_action_whose_key_was_taken_gets_a_spare_one(keymap):
    keys = keymap({"undo": "M"})
    assert (keys.action("M"), keys.action(keys.label("mark"))) == ("undo", "mark")


def test_the_two_players_cannot_be_given_one_key(keymap):
    assert keymap({}).rebound("up", "W") == {"up": "W", "second-up": "UP"}
