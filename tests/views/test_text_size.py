"""The largest text that Settings offers."""

import pytest


def words_at(player, text_size):
    player.window.adjust(text_size=text_size)
    return player.window.compose().canvas.words


def height_of(player, start, text_size):
    return next(box.height for words, box in words_at(player, text_size) if words.startswith(start))


def test_settings_offer_the_largest_size_that_its_file_allows(launch):
    player = launch()
    player.click("Settings", *["Text size: more"] * 3)
    assert player.window.settings.text_size == 150 and player.sees("largest")


@pytest.mark.parametrize(
    ("path", "start"),
    [
        (["Mods"], "The Deep End"),
        (["Mods"], "A flooded colony"),
        (["Saved games"], "Every game is saved"),
        (["Science Fair", "Shelf"], "Every school week"),
        (["Science Fair"], "Not played today"),
        (["Settings", "Keys"], "Undo"),
        (["Almanac"], "Thrower"),
    ],
    ids=str,
)
def test_a_menu_follows_the_text_size(launch, path, start):
    player = launch()
    player.click(*path)
    assert height_of(player, start, 150) > 1.3 * height_of(player, start, 100)


def test_the_buttons_under_a_result_stay_whole(launch):
    player = launch("colony.night")
    while not player.play.game.outcome:
        player.play.attempt("end")
    player.wait_for("ResultDialog")
    assert "New game" in [words for words, _ in words_at(player, 150)]


def test_a_button_with_an_icon_stays_whole(launch):
    assert not [words for words, _ in words_at(launch("mountain.lair"), 150) if words.endswith("...")]


@pytest.mark.parametrize("level", ["colony.night", "yard.end-of-term"])
def test_a_page_of_help_stays_on_the_screen(launch, level):
    player = launch(level)
    player.window.adjust(text_size=150)
    player.press("F1")
    (button,) = player.window.compose().spots
    assert button.name == "Play" and button.box.bottom <= 720 - 15
