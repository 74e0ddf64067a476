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


@pytest.fixture
def action_of(keymap):
    """What a key means, given its symbol and what a US keyboard has in its place."""
    from pyglet.window import key

    from recess.views.kit.key_press import key_press

    def action_of(symbol, position=None, *held, changed=None, has_cards=True):
        code = getattr(key, symbol) if isinstance(symbol, str) else symbol
        modifiers = sum(getattr(key, f"MOD_{name}") for name in held)
        return keymap(changed or {}).action_of(key_press(code, modifiers, position), has_cards=has_cards)

    return action_of


CYRILLIC_YA = 52 << 32
"""As X11 reports it: by its key code."""


def test_a_letter_that_is_not_latin_means_what_its_place_does(action_of):
    assert action_of(CYRILLIC_YA, "Z") == "undo"
    assert action_of(None, "Z") == "undo"
    assert action_of(None) is None


def test_a_latin_letter_means_itself_wherever_it_is(action_of):
    assert action_of("Z", "W") == "undo"
    assert action_of("COMMA", "M") is None


def test_the_number_row_picks_cards_whatever_it_types(action_of):
    french = [("AMPERSAND", "1"), (None, "2"), ("MINUS", "6"), ("PARENRIGHT", "MINUS")]
    assert [action_of(*key) for key in french] == ["card-1", "card-2", "card-6", "zoom-out"]


def test_a_key_that_a_player_chose_by_what_it_types_still_works(action_of):
    assert action_of("AMPERSAND", "1", changed={"hint": "AMPERSAND"}) == "hint"
    assert action_of(CYRILLIC_YA, "Z", changed={"hint": "user_key(34)"}) == "hint"


def test_with_num_lock_the_pad_picks_cards_or_else_moves(action_of):
    assert action_of("NUM_2", None, "NUMLOCK") == "card-2"
    assert action_of("NUM_2", None, "NUMLOCK", has_cards=False) == "down"
    assert action_of("_2", "2", has_cards=False) == "card-2"


def test_the_pad_walks_in_the_yard(launch):
    moves = []
    for keys in (["DOWN", "RIGHT"], ["NUM_2", "NUM_6"]):
        player = launch("yard.bell")
        player.press(*keys)
        moves.append(player.play.game.history)
    assert moves[0] == moves[1] != []


def test_chords_are_the_desktops_but_for_a_few(action_of):
    assert action_of("H", None, "COMMAND") is None
    assert action_of("TAB", None, "ALT") is None
    assert action_of(CYRILLIC_YA, "Z", "CTRL") == "undo"
    assert action_of("Z", None, "COMMAND", "SHIFT") == "redo"
    assert action_of("F", None, "COMMAND", "CTRL") == action_of("RETURN", None, "ALT") == "fullscreen"
    assert action_of("LCTRL", None, "CTRL", changed={"hint": "LCTRL"}) == "hint"


def test_a_mac_is_shown_keys_that_need_no_fn(keymap, action_of, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "darwin")
        labels = [keymap({}).label("help"), keymap({}).label("fullscreen"), keymap({"help": "J"}).label("help")]
    assert labels == ["?", "Cmd-F", "J"] and action_of("QUESTION", None, "SHIFT") == "help"


@pytest.mark.parametrize("path", [[], ["Settings", "Keys", "Undo"], ["Wumpus Mountain", "Seed"]], ids=str)
def test_a_key_without_a_symbol_does_nothing(launch, path):
    player = launch()
    player.click(*path)
    screen = player.screen
    player.send("on_key_press", None, 0)
    player.send("on_key_release", None, 0)
    assert player.screen is screen and player.window.settings.keys == {}
