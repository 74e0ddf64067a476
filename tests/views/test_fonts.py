import pytest


@pytest.fixture
def wide_letters(window, monkeypatch):
    """Hinting makes small letters wider on some systems."""
    from recess.views.kit import fonts
    from recess.views.kit.textures import Textures

    font = fonts._font
    monkeypatch.setattr(fonts, "_font", lambda file, size: font(file, size * 1.15 if size < 30 else size))
    monkeypatch.setattr(window.frame_canvas, "_textures", Textures())


@pytest.mark.parametrize("level", ["mountain.tertiary", "mountain.fresh-air"])
def test_the_mountain_s_panel_holds_its_lines_with_wider_letters(launch, wide_letters, level):
    player = launch(level)
    words = dict(player.window.compose().canvas.words)
    meaning = next(text for text in words if "Wumpus" in text and ("means" in text or "touching" in text))
    assert words["Stench"].right < words[meaning].left and not meaning.endswith("...")
    assert max(box.right for box in words.values()) <= player.pixels(1273, 0)[0]
