"""Each reader, fed one damaged input. It may give a result or a clear message; whatever else it raises is a fault."""

import io
import json
import random
import re
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import tomli

import recess
from recess.cli.options import overrides_from
from recess.content.definitions import KINDS, LEVEL_KINDS
from recess.content.gear import Outfitter
from recess.content.words.gear_summary import gear_role, gear_summary
from recess.modding.review import reviews
from recess.modding.show import show
from recess.modding.toml_text import toml_value
from recess.saves.documents import Unusable
from recess.saves.profile import Profile
from recess.saves.save_file import Recorder, SaveFile, open_save, session_from
from recess.saves.session import Disagreement, Session
from recess.terminal import text_for
from tests.content.test_files import png
from tests.fuzzing import mutations
from tests.properties.levels import samples

ROOT = Path(__file__).parents[2]
TYPED = ["flag b1", "b2", "1", "3 4", "in", "nnee", "thrower 0 0", "fit glue wall", "climb 1", "remove 0 0"]
content = cache(recess.load)


def play_on(game, rng, moves=12):
    text = text_for(game)
    for _ in range(moves):
        if not game.outcome:
            list(text.position())
            game.apply(rng.choice([game.moves()[-1], rng.choice(game.moves())]))
    list(text.closing())


def try_mod(path, rng):
    try:
        loaded = recess.load(path)
    except recess.ContentError as error:
        assert len(str(error).splitlines()) == len(error.problems) > 0 and "\x1b" not in str(error)
        return
    reviews(loaded)
    for entry in loaded.mod_index.mods[-1].entries[-6:]:
        assert entry.kind in KINDS and tomli.loads("\n".join(show(loaded, entry.title)))
        if entry.kind == "trash":
            Outfitter(loaded).sentences(entry.id)
            gear_summary(loaded, entry.id)
            gear_role(loaded, entry.id)
        if entry.kind in LEVEL_KINDS:
            session = Session(recess.Game(loaded, entry.title, 1))
            save = SaveFile.model_validate_json(json.dumps(Recorder(session.game).document(session)))
            play_on(session_from(save, path, resume=True).game, rng)


def moves(rng, folder):
    game = recess.Game(
        content(), rng.choice(["colony.sandbox", "yard.bell", "mountain.wild", "mountain.lair", "fair.week"]), 1
    )
    text = text_for(game)
    for _ in range(60):
        if game.outcome:
            return
        typed = mutations.text(rng, rng.choice([rng.choice(game.moves()), rng.choice(TYPED)]))
        with suppress(recess.IllegalMove):
            if rng.random() < 0.5:
                game.apply(typed)
            elif not text.take_note(typed):
                for move in text.moves_for(typed):
                    game.apply(move)
        if not game.outcome and rng.random() < 0.3:
            game.apply(game.moves()[-1])


def maps(rng, folder):
    title = rng.choice([title for title in content().titles(("colony", "yard")) if content().level(title).map])
    with suppress(recess.ContentError):
        drawn = content().level(title).map
        for _ in range(rng.randrange(6)):  # Most other damage only makes it ragged.
            at = rng.choice([at for at, letter in enumerate(drawn) if letter != "\n"])
            drawn = drawn[:at] + rng.choice(drawn.replace("\n", "")) + drawn[at + 1 :]
        if rng.random() < 0.4:
            drawn = mutations.text(rng, drawn)
        play_on(recess.Game(content(), title, 1, {"map": drawn}), rng)


def settings(rng, folder):
    level, setting = rng.choice(
        [
            *(("colony.full", each) for each in ("food={add=5}", "waves=insane", "ants=[wall,fire]", "moat=2")),
            *(("yard.bell", each) for each in ("iq=[5,9]", "legs=2", "rivals=value", "classmates=[dot,goose]")),
            ("mountain.wild", "pyramid={rooms=21,wumpuses=2}"),
            ("fair.week", "depths=[{mountain='lair'}]"),
        ]
    )
    key, _, value = setting.partition("=")
    with suppress(recess.ContentError):
        play_on(recess.Game(content(), level, 1, overrides_from([f"{key}={mutations.text(rng, value)}"])), rng, 3)


def mods(rng, folder):
    snippets = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "modding.md").read_text("utf-8"), re.DOTALL)
    toml = rng.choice([rng.choice(snippets), rng.choice(samples())])
    if rng.random() < 0.3:
        toml = mutations.text(rng, toml)
    else:
        tables = mutations.value(rng, tomli.loads(toml))
        toml = "\n".join(f"{kind} = {toml_value(table)}" for kind, table in tables.items()).replace("none", "false")
    path = folder / "mod.toml"
    path.write_text(toml, "utf-8")
    try_mod(path, rng)


def trash_lists(rng, folder):
    original = rng.choice(["3\n15 moon rock\n3 glue\n7 1966 Ford Mustang\n", "1 a 2 b\n3 c 4 d\n5 e 6 dead cat"])
    encoded = mutations.text(rng, original).encode(rng.choice(["utf-8", "utf-16"]))
    if rng.random() < 0.3:
        encoded = mutations.data(rng, encoded)
    path = folder / "trash.txt"
    path.write_bytes(encoded)
    try_mod(path, rng)


def zips(rng, folder):
    files = {"m/mod.toml": "[bee.a]\nlook = 'art/a.png'", "m/art/a.png": png(), "m/trash.txt": "1 sock"}
    victim = rng.choice(list(files))
    part = rng.choice(["name", "picture", "archive", "archive"])
    buffer = io.BytesIO()
    if part == "name":
        files[mutations.text(rng, victim)] = files.pop(victim)
    elif part == "picture":
        files["m/art/a.png"] = mutations.data(rng, png())
    compression = rng.choice([zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name or "x"), data, archive.compression)
    zipped = buffer.getvalue()
    if part == "archive":
        zipped = mutations.data(rng, zipped)
    path = folder / "m.zip"
    path.write_bytes(zipped)
    try_mod(path, rng)


def saves(rng, folder):
    fixtures = sorted(
        path for path in (ROOT / "tests" / "saves" / "fixtures").iterdir() if path.name.startswith(LEVEL_KINDS)
    )
    original = rng.choice(fixtures).read_bytes()
    document = json.loads(original)
    part = rng.choice(["content", "snapshot", None])
    damaged = document | {part: mutations.value(rng, document[part])} if part else mutations.value(rng, document)
    path = folder / "save.json"
    if rng.random() < 0.2:
        path.write_bytes(mutations.data(rng, original))
    else:
        path.write_bytes(json.dumps(damaged).encode())
    for resume in (True, False):
        with suppress(Unusable, Disagreement):
            session = open_save(path, resume=resume)
            if resume and rng.random() < 0.5:
                session.undo()
            else:
                session.seek(len(session.record))
            Recorder(session.game).document(session)
            play_on(session.game, rng)


def profiles(rng, folder):
    """Settings, progress or a shelf. Whatever cannot be used must still be in the folder afterwards."""
    name = rng.choice(["settings", "progress", "shelf"])
    original = (ROOT / "tests" / "saves" / "fixtures" / f"{name}-v1.json").read_bytes()
    changed = json.dumps(mutations.value(rng, json.loads(original))).encode()
    damaged = mutations.data(rng, original) if rng.random() < 0.3 else changed
    with TemporaryDirectory(dir=folder) as made:
        home = Path(made)
        (home / f"{name}.json").write_bytes(damaged)
        profile = Profile(home)
        for campaign in content().campaigns.values():
            profile.progress.total(content(), campaign)
            profile.progress.open_levels(content(), campaign)
        profile.shelf.just_opened(content(), content().level("fair.year-1"))
        profile.settings.change(speed=2)
        profile.writer.finish()
        assert profile.settings.now.speed == 2
        if profile.writer.messages:
            assert damaged in [path.read_bytes() for path in home.iterdir() if path.is_file()]


READERS = {reader.__name__: reader for reader in (moves, maps, settings, mods, trash_lists, zips, saves, profiles)}


def feed(reader, seed, folder):
    READERS[reader](random.Random(f"{reader} {seed}"), folder)
