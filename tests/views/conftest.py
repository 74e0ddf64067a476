import pytest

import recess
from tests.views.player import Player


@pytest.fixture
def launch(window, home):
    """Start at the title screen or, past its help, in a level."""

    def launch(level=None, *mods, seed=1, **overrides):
        player = Player(window, home, level and (lambda content: recess.Game(content, level, seed, overrides)), mods)
        if player.at == "Help":
            player.press("ENTER")
        return player

    yield launch
    window.profile.writer.finish()
    if window.fullscreen:
        window.set_fullscreen(False)
    if window.size != (1280, 720):
        window.set_size(1280, 720)
