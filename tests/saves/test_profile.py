import json
import os
import shutil
from pathlib import Path

import pytest

import recess
from recess.saves import settings
from recess.saves.profile import Profile
from recess.saves.save_file import open_save
from recess.saves.session import Disagreement, Session
from recess.testing import play
from tests.content.test_files import png

FIXTURES = Path(__file__).parent / "fixtures"
BUSYWORK = ["deploy wall 0 0", "remove 0 0"]


def saved(home, game, *moves):
    profile = Profile(home)
    session = Session(game)
    autosave = profile.autosave(game)
    for move in moves:
        session.play(move)
        autosave.keep(session)
    profile.writer.finish()
    return autosave.path


def edit(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


def test_a_save_opens_with_the_same_future_after_its_mod_is_deleted(home, write):
    mod = write(
        "[ant.pod]\ncost = 1\nsplits.into = 'medic'\nblocks-path = false\nlook = 'pod.png'", "m/mod.toml"
    ).parent
    write(png(), "m/pod.png")
    game = recess.Game(recess.load(mod), "colony.insane", 3, {"food": 30})
    path = saved(home, game, "deploy pod 0 7", "deploy thrower 1 5", "end", "end")
    shutil.rmtree(mod)
    assert Profile(home).to_continue()[0] == path
    resumed = open_save(path, resume=True).game
    assert resumed.content.pictures == game.content.pictures
    assert play(resumed, *["end"] * 5).state() == play(game, *["end"] * 5).state()


def test_continue_survives_a_change_of_rules_and_the_replay_says_so(home, content, monkeypatch):
    path = saved(home, recess.Game(content, "colony.test"), "deploy harvester 0 0", "end", "end")
    monkeypatch.setattr("recess.systems.colony.harvesting.Harvesting.process", lambda *_: None)
    session = open_save(path, resume=True)
    assert session.state["food"] == 2
    with pytest.raises(Disagreement):
        session.undo()
    assert session.state["food"] == 2


def test_a_new_game_never_replaces_another(home, content):
    paths = {saved(home, recess.Game(content, "colony.test", 1), "end") for _ in range(2)}
    assert set(Profile(home).saves()) == paths and len(paths) == 2


def test_a_finished_game_is_not_continued(home, content):
    saved(home, recess.Game(content, "colony.test"), *["end"] * 11)
    assert Profile(home).to_continue() is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_text(path.read_text()[:200]),
        lambda path: path.write_bytes(b"\xff\x00"),
        lambda path: edit(path, lambda save: save.pop("moves")),
        lambda path: edit(path, lambda save: save["content"].pop("bee")),
        lambda path: edit(path, lambda save: save.update(snapshot={}, moves=["remove 0 0"])),
        lambda path: edit(path, lambda save: save.update(snapshot={}, moves=["remove 0 0"], seal=None)),
    ],
)
def test_a_damaged_save_is_set_aside_whole(home, content, damage):
    path = saved(home, recess.Game(content, "colony.test"), "deploy harvester 0 0")
    damage(path)
    data = path.read_bytes()
    profile = Profile(home)
    assert profile.open(path, resume=True) is None
    (kept,) = path.parent.iterdir()
    assert (kept.suffix, kept.read_bytes()) == (".damaged", data)
    assert kept.name in profile.writer.messages[0]


@pytest.mark.parametrize(
    "damage", [lambda snapshot: snapshot.pop("resources"), lambda snapshot: snapshot["entities"][0].update(place=99)]
)
def test_a_damaged_position_is_made_again_from_the_moves(home, content, damage):
    game = recess.Game(content, "colony.test")
    path = saved(home, game, "deploy harvester 0 0", "end")
    edit(path, lambda save: damage(save["snapshot"]))
    assert open_save(path, resume=True).state == game.state()
    edit(path, lambda save: save.pop("snapshot"))
    assert open_save(path, resume=True).state == game.state()


def test_a_save_that_has_lost_its_last_move_opens_at_the_one_before(home, content):
    path = saved(home, recess.Game(content, "colony.test"), "end", "end")
    edit(path, lambda save: (save["moves"].pop(), save["fingerprints"].pop()))
    assert open_save(path, resume=True).game.turn == 1


def test_a_deleted_save_is_only_moved(home, content):
    path = saved(home, recess.Game(content, "colony.test"), "end")
    profile = Profile(home)
    profile.delete(path)
    assert profile.saves() == [] and open_save(home / "deleted" / path.name, resume=True).at == 1


def test_a_newer_save_is_refused_by_name_and_left_alone(home, content):
    path = saved(home, recess.Game(content, "colony.test"), "end")
    edit(path, lambda save: save.update(version=99))
    profile = Profile(home)
    assert profile.to_continue() is None and path.exists()
    assert "newer Recess (format version 99" in profile.writer.messages[0]


def test_a_full_disk_is_reported_once_and_spares_the_last_save(home, content, monkeypatch):
    profile = Profile(home)
    session = Session(recess.Game(content, "colony.test"))
    autosave = profile.autosave(session.game)

    def move():
        session.play("end")
        autosave.keep(session)
        profile.writer.finish()

    def full(_):
        raise OSError(28, "No space left on device")

    move()
    monkeypatch.setattr(os, "fsync", full)
    move()
    move()
    (message,) = profile.writer.messages
    assert "No space left on device" in message
    assert open_save(autosave.path, resume=True).at == 1
    assert list(autosave.path.parent.iterdir()) == [autosave.path]


def test_settings_are_kept(home):
    profile = Profile(home)
    profile.settings.change(music_volume=20)
    profile.writer.finish()
    assert Profile(home).settings.now.music_volume == 20


@pytest.mark.parametrize("text", ["{", '{"format": "recess-settings", "version": 1, "speed": 3}'])
def test_damaged_settings_are_set_aside(home, write, text):
    write(text, "home/settings.json")
    profile = Profile(home)
    assert [path.read_text() for path in home.glob("*.damaged")] == [text]
    assert profile.settings.now.speed == 1 and "damaged" in profile.writer.messages[0]


def test_newer_settings_are_never_overwritten(home, write):
    text = '{"format": "recess-settings", "version": 99}'
    path = write(text, "home/settings.json")
    profile = Profile(home)
    profile.settings.change(speed=2)
    profile.writer.finish()
    assert (path.read_text(), profile.settings.now.speed) == (text, 2)


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("colony-v1", "food", 155),
        ("yard-v1", "trash", 5),
        ("mountain-v1", "at", "Bone Closet"),
        ("yard-v2", "trash", 5),
        ("mountain-v2", "at", "Mud Hollow"),
        ("fair-v2", "phase", "night"),
    ],
)
def test_a_save_of_every_format_version_opens_and_replays(name, key, value):
    path = FIXTURES / f"{name}.json"
    resumed = open_save(path, resume=True)
    replayed = open_save(path, resume=False)
    replayed.seek(len(replayed.record))
    assert resumed.state[key] == value
    assert replayed.state == resumed.state
    replayed.resume(json.loads(path.read_text())["snapshot"])
    assert replayed.state == resumed.state, "the snapshot serves by itself, as it must after a change of rules"
    resumed.play(resumed.game.moves()[-1])


@pytest.mark.parametrize("version", range(1, settings.VERSION + 1))
def test_settings_of_every_format_version_open_whole(home, write, version):
    stored = json.loads((FIXTURES / f"settings-v{version}.json").read_text())
    write(json.dumps(stored), "home/settings.json")
    kept = Profile(home).settings.now.model_dump()
    assert all(kept[key] == value for key, value in stored.items() if key not in ("format", "version"))


@pytest.fixture
def long_game(home, content):
    return saved(home, recess.Game(content, "colony.sandbox", 1, {"food": 999}), *BUSYWORK * 100)


def undone(session, undos, monkeypatch):
    """How many moves are played again for so many undos, at the most."""
    replayed = []
    apply = session.game.apply
    monkeypatch.setattr(session.game, "apply", lambda move: replayed.append(move) or apply(move))
    counts = []
    for _ in range(undos):
        replayed.clear()
        session.undo()
        counts.append(len(replayed))
    return max(counts)


def test_undo_after_continue_does_not_replay_the_whole_game(long_game, home, monkeypatch):
    for _ in range(2):  # A game that is continued and saved again keeps what it needs.
        session = open_save(long_game, resume=True)
        session.play(BUSYWORK[session.at % 2])
        profile = Profile(home)
        profile.autosave(session.game, long_game).keep(session)
        profile.writer.finish()
    session = open_save(long_game, resume=True)
    assert undone(session, 25, monkeypatch) < 50
    assert session.at == 177 and [ant["kind"] for ant in session.state["ants"]] == ["wall"]


@pytest.mark.parametrize("damage", [{"at": 150}, {"at": "x"}, {"seal": 0}, {"snapshot": {}}], ids=str)
def test_a_damaged_earlier_position_costs_only_time(long_game, monkeypatch, damage):
    edit(long_game, lambda save: save["earlier"].update(damage))
    assert undone(open_save(long_game, resume=True), 1, monkeypatch) == 199


def test_a_save_that_has_lost_a_basic_ground_can_be_saved_again(content, home):
    path = saved(home, recess.Game(content, "colony.test", 1), "end")
    edit(path, lambda document: document["content"]["ground"].pop("water"))
    again = saved(home, open_save(path, resume=False).game, "end")
    assert "water" in json.loads(again.read_text())["content"]["ground"]
