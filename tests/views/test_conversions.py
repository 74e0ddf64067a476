import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

from recess.content.reading.sounds import read_sound
from tests.content.wavs import FLOAT, wav

MOON_BASE = Path(__file__).parents[2] / "examples" / "moon-base"
CORNER = (4, 300)


def plain(color):
    data = io.BytesIO()
    Image.new("RGB", (16, 9), color).save(data, "PNG")
    return data.getvalue()


def shows(player, color):
    return player.screenshot().getpixel(CORNER) == pytest.approx(color, abs=3)


@pytest.fixture
def heard(monkeypatch):
    """The lengths of the effects that would have gone to a device, in seconds."""
    lengths = []
    monkeypatch.setattr("recess.views.kit.speaker.Speaker._has_device", lambda self: True)
    monkeypatch.setattr("recess.views.kit.speaker.Speaker._start_loop", lambda self, music, volume: None)
    monkeypatch.setattr("arcade.Sound.play", lambda self, volume: lengths.append(round(self.source.duration, 3)))
    return lengths


def test_pyglet_gets_a_mod_s_samples_whole_and_loops_them(window):
    from recess.views.kit.endless_source import EndlessSource
    from recess.views.kit.sound_files import playable

    sound = read_sound(wav((0.5, -0.5, 0.25, 0), FLOAT, 32, channels=2, rate=48000))
    loop = EndlessSource(playable(sound).source)
    assert (loop.audio_format.channels, loop.audio_format.sample_rate) == (2, 48000)
    assert [bytes(loop.get_audio_data(64).data) for _ in range(2)] == [sound.samples] * 2


def test_an_ant_s_own_sound_is_heard_once_for_a_volley_and_follows_its_file(launch, write, heard):
    write(wav((0,) * 8000, bits=8, rate=4000), "pew.wav")
    level = "[colony.x]\nlength = 3\nwaves = [{ turn = 0, armor = 9, tunnel = 0 }]"
    mod = write(f"[ant.thrower]\ncost = 0\nsound = 'pew.wav'\n{level}")
    player = launch("colony.x", mod)
    for move in ("deploy thrower 0 0", "deploy thrower 0 1", "end", "end"):
        assert player.play.attempt(move)
        player.wait(2)
    assert heard.count(2) == 1
    write(wav((0,) * 12000, bits=8, rate=4000), "pew.wav")
    player.wait(1)
    player.play.attempt("end")
    player.wait(2)
    assert (heard.count(2), heard.count(3)) == (1, 1)


def test_a_voice_is_heard_as_its_ant_arrives_and_once_a_turn_for_its_reactions(launch, write, heard):
    from recess.views.kit.sound_files import playable

    ant = "[ant.hummer]\ncost = 0\nsound = 'duchess'\non.hum = { when = 'turn', target = 'self', food = 1 }"
    level = "[colony.x]\nwaves = [{ turn = 9 }]"
    player = launch("colony.x", write(f"{ant}\nsounds.harvest = 'beep'\n{level}"))
    voice = round(playable("duchess").source.duration, 3)
    counts = []
    for move in ("deploy hummer 0 0", "deploy hummer 0 1", "end"):
        assert player.play.attempt(move)
        player.wait(2)
        counts.append(heard.count(voice))
    assert counts == [1, 2, 3]


@pytest.mark.parametrize("level", [None, "colony.test", "yard.classic", "mountain.lair"])
def test_a_backdrop_shows_and_follows_its_file(launch, write, level):
    write(plain((0, 0, 200)), "sky.png")
    player = launch(level, write("[theme.all]\nbackdrop = 'sky.png'"))
    assert shows(player, (0, 0, 200))
    write(plain((0, 200, 0)) + b" ", "sky.png")
    player.wait(1)
    assert shows(player, (0, 200, 0))


def test_the_queen_is_the_level_s_or_else_the_theme_s(launch, write):
    write(plain((200, 0, 0)), "red.png")
    write(plain((0, 0, 200)), "blue.png")
    mod = write("[theme.colony]\nqueen = 'red.png'\n[colony.test]\nqueen = 'blue.png'")
    for level, color in (("colony.full", (200, 0, 0)), ("colony.test", (0, 0, 200))):
        player = launch(level, mod)
        x, y = player.play.camera.to_screen(92, player.play.layout.chamber_floor - 50)
        assert player.screenshot().getpixel((round(x), round(y))) == pytest.approx(color, abs=3)


def test_both_sides_send_their_own_projectiles(launch):
    from recess.views.colony import tracks

    player = launch("colony.moon-base", MOON_BASE)
    player.play.attempt("deploy laser-rover 1 6")
    flown = {}
    for _ in range(3):
        player.play.attempt("end")
        for _ in range(30):
            player.wait(0.05)
            player.window.compose()
            shots = [tween.data for tween, _ in player.play.timeline.playing(tracks.LEAF_THROWN)]
            flown |= {shot.source.flies: shot.projectile for shot in shots}
    assert "data:image/png" in flown[False] and "projectiles-spark" in flown[True]


@pytest.mark.parametrize("level", ["colony.moon-base", "yard.crater"])
def test_a_game_goes_on_to_its_end_after_the_mod_is_gone(launch, tmp_path, level):
    mod = shutil.copytree(MOON_BASE, tmp_path / "moon", copy_function=shutil.copyfile)
    player = launch(level, mod)
    assert player.play.attempt(player.play.game.moves()[0])
    shutil.rmtree(mod)
    player = launch()
    player.click("Continue")
    player.play.watch("greedy" if level.startswith("colony") else "planner")
    player.wait_for("ResultDialog")
    player.screenshot()
