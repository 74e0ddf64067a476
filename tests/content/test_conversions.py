import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import recess
from recess.modding.install import install
from recess.saves.save_file import Recorder, open_save
from recess.saves.session import Session
from recess.terminal.yard import YardText
from recess.testing import load_mod, yard
from recess.views.kit.portraits import portrait
from recess.views.kit.staging import Maker, Staging
from recess.views.kit.svg import rasterise
from tests.content.wavs import wav

MOON_BASE = Path(__file__).parents[2] / "examples" / "moon-base"
RED = (255, 0, 0, 255)


def png(size=(8, 8)):
    data = io.BytesIO()
    Image.new("RGBA", size, RED).save(data, "PNG")
    return data.getvalue()


def staging(content, level=None):
    return Staging(content, level and recess.Game(content, level))


def saved(game, path):
    path.write_text(json.dumps(Recorder(game).document(Session(game))))
    return path


def test_without_mods_everything_is_the_game_s_own(content):
    colony = staging(content, "colony.test")
    assert (colony.backdrop(), colony.music(), colony.effect("hit", Maker("bee", "bee"))) == (
        None,
        "loop-colony",
        "hit",
    )
    assert staging(content).music() == "loop-title"


def test_an_effect_is_the_thing_s_then_the_level_s_then_the_theme_s():
    content = load_mod("""
        [theme.all]
        sounds = { throw = "beep", hit = "beep", fall = "beep" }
        [theme.colony]
        sounds = { hit = "bell" }
        [colony.test]
        sounds = { fall = "win" }
        [ant.thrower]
        sound = "gulp"
        [ant.heir]
        like = "thrower"
        [ant.scuba]
        sounds = { throw = "toss", fall = "lose" }
        [ant.short]
        sound = false
    """)
    heard = staging(content, "colony.test").effect
    assert [heard(name) for name in ("throw", "hit", "fall", "heal")] == ["beep", "bell", "win", "heal"]
    throws = [heard("throw", Maker("ant", id)) for id in ("thrower", "heir", "scuba", "short")]
    assert throws == ["gulp", "gulp", "toss", "beep"]
    assert [heard("fall", Maker("ant", id)) for id in ("thrower", "scuba")] == ["win", "lose"]
    assert staging(content, "yard.classic").effect("hit") == "beep"


def test_a_voice_is_heard_on_arrival_and_in_action_and_a_plain_sound_only_in_action():
    content = load_mod("[ant.thrower]\nsound = 'laser'\n[ant.wall]\nsound = 'bell'")
    heard = staging(content, "colony.test").effect
    occasions = ("deploy", "throw", "react", "explode", "hit")
    assert [heard(name, Maker("ant", "thrower")) for name in occasions] == ["laser", "laser", "laser", "explode", "hit"]
    assert [heard(name, Maker("ant", "wall")) for name in occasions] == ["deploy", "bell", None, "bell", "hit"]


def test_a_voice_gives_way_to_a_level_or_a_theme_unless_it_is_named_for_that_effect():
    content = load_mod("""
        [theme.all]
        sounds = { throw = "beep", react = "yo-yo" }
        [colony.test]
        sounds = { deploy = "bell" }
        [ant.thrower]
        sound = "laser"
        [ant.heir]
        like = "thrower"
        sounds = { deploy = "wall" }
    """)
    heard = staging(content, "colony.test").effect
    occasions = ("throw", "deploy", "react", "strike")
    assert [heard(name, Maker("ant", "thrower")) for name in occasions] == ["beep", "bell", "yo-yo", "laser"]
    assert [heard(name, Maker("ant", "heir")) for name in occasions] == ["beep", "wall", "yo-yo", "laser"]


def test_music_is_a_file_or_another_tune(write):
    write(wav(rate=8000), "Tune.WAV")
    content = recess.load(
        write("[theme.all]\nmusic = 'tune.wav'\n[theme.menus]\nmusic = false\n[colony.test]\nmusic = 'Yard'")
    )
    assert staging(content, "colony.full").music().rate == 8000
    assert (staging(content, "colony.test").music(), staging(content).music()) == ("loop-yard", "loop-title")


def test_one_file_can_be_a_large_backdrop_and_a_small_picture(write):
    write(png((3000, 1500)), "a.png")
    content = recess.load(write("[colony.test]\nbackdrop = 'a.png'\nqueen = 'a.png'"))
    (picture,) = content.pictures.values()
    assert Image.open(io.BytesIO(picture)).size == (512, 256)
    assert Image.open(io.BytesIO(staging(content, "colony.test").backdrop())).size == (2560, 1280)


@pytest.mark.parametrize(
    ("slot", "size", "box"),
    [
        ("hat", (128, 96), (76, -4, 178, 73)),
        ("face", (100, 80), (103, 63, 183, 127)),
        ("prop", (96, 96), (132, 111, 209, 188)),
    ],
)
def test_a_worn_file_is_where_the_docs_say(write, slot, size, box):
    clear = io.BytesIO()
    Image.new("RGBA", (8, 8)).save(clear, "PNG")
    write(clear.getvalue(), "body.png")
    write(png(size), "a.png")
    content = recess.load(write(f"[ant.x]\ncost = 1\nlook = {{ body = 'body.png', {slot} = 'a.png' }}"))
    shown = rasterise(portrait(content, "ant", "x"), 256).getbbox()
    assert shown == pytest.approx([max(0, edge) for edge in box], abs=1.5)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[ant.wall]\nlook.projectile = 'peble'", 'did you mean "pebble"?'),
        ("[ant.wall]\nlook.hat = 'gone.png'", 'the picture "gone.png": there is no such file'),
        ("[ant.wall]\nsound = 'pew'", 'such as "pew.wav"'),
        ("[ant.wall]\nsound = 'mousetrp'", 'did you mean "mousetrap"?'),
        ("[ant.wall]\nsounds.explodes = 'beep'", 'did you mean "explode"?'),
        ("[theme.all]\nbackdrop = 'moon'", 'such as "moon.png"'),
        ("[theme.all]\nmusic = 'mod.toml'", "not a WAV file"),
        ("[trash.glue]\nsubject = 'biolgy'", 'did you mean "biology"?'),
        ("[trash.glue]\ngear.sound = 'beep'", 'unknown key "sound"'),
    ],
)
def test_a_mistake_is_named_at_its_line(write, errors, toml, message):
    (line,) = errors(write(toml))
    assert line.startswith("mod.toml:2: ") and message in line


@pytest.mark.parametrize(
    ("toml", "warnings"),
    [("[theme.moon]", 1), ("[theme.moon]\n[theme.yard]\nlike = 'moon'", 0), ("[theme.yard]\nqueen = 'bee'", 1)],
)
def test_a_theme_that_nothing_uses_is_warned_of(toml, warnings):
    assert len(load_mod(toml).warnings) == warnings


def test_an_override_can_name_what_is_shipped(content):
    game = recess.Game(content, "colony.test", 1, {"music": "yard", "queen": {"hat": "witch"}})
    assert (Staging(content, game).music(), game.definition.queen.hat) == ("loop-yard", "witch")


def test_a_mod_s_subject_can_be_the_subject_of_the_day():
    mod = """
        [subject.geology]
        name = "Rocks {and} Stones"
        [trash.x]
        value = 4
        subject = "Geology"
        [teacher.t]
        favours = { subjects = ["geology"] }
    """
    game = yard("HSDCx5", mod, level="teacher = 't'")
    assert [trash["value"] for trash in game.state()["litter"]] == [8, 5]
    assert "The subject of the day is Rocks {and} Stones, which counts 2 times." in YardText(game).position()


def test_a_released_save_has_no_subjects_and_opens_and_saves_again(tmp_path):
    released = Path(__file__).parents[1] / "saves" / "fixtures" / "fair-v2.json"
    assert "subject" not in json.loads(released.read_text("utf-8"))["content"]
    game = open_save(released, resume=False).game
    assert open_save(saved(game, tmp_path / "again.json"), resume=True).game.content.subjects["lunch"].name == "lunch"


def test_a_save_holds_the_pictures_and_borrows_the_rest_from_the_loaded_mods(tmp_path, content):
    mod = shutil.copytree(MOON_BASE, tmp_path / "moon", copy_function=shutil.copyfile)
    path = saved(recess.Game(recess.load(mod), "colony.moon-base"), tmp_path / "save.json")
    moved = recess.load(shutil.move(mod, tmp_path / "moon-2"))
    game = open_save(path, resume=True).game
    names = {Path(label).stem for label in game.content.pictures}
    assert names == {"rover", "solar-panel", "dish", "laser", "crystal", "saucer", "commander"}
    assert path.stat().st_size < 100_000

    rover = Maker("ant", "laser-rover")
    alone = Staging(content, game)
    assert (alone.backdrop(), alone.music(), alone.effect("throw", rover)) == (None, "loop-colony", "throw")
    beside = Staging(moved, game)
    assert beside.backdrop() and beside.music().seconds > 5 and beside.effect("throw", rover).seconds < 1


def test_a_zip_is_the_same_as_its_folder(tmp_path):
    zipped = recess.load(shutil.make_archive(tmp_path / "moon", "zip", MOON_BASE)).attachments
    loose = recess.load(MOON_BASE).attachments
    assert list(zipped.sounds.values()) == list(loose.sounds.values()) != []
    assert list(zipped.backdrops.values()) == list(loose.backdrops.values()) != []


def test_installing_a_lone_file_brings_its_sounds_and_backdrops(home):
    install(MOON_BASE / "mod.toml", home / "mods")
    attachments = recess.load(home / "mods" / "mod").attachments
    assert (len(attachments.sounds), len(attachments.backdrops)) == (5, 2)
