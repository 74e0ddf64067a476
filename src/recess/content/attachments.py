"""The files that a mod's definitions name, beside the shipped parts and sounds that they may name instead."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from recess.content.definitions.look import part_names
from recess.content.definitions.staging import staging_names
from recess.content.problems import KeyPath, Report
from recess.content.reading.files import ModFile, Unreadable
from recess.content.reading.pictures import LARGEST_PICTURE, decoded_picture, read_picture
from recess.content.reading.sounds import LARGEST_SOUND, Sound, read_sound
from recess.content.reading.source import Entry
from recess.text import quoted, slug

LONGEST_EFFECT_SECONDS = 10
_KEPT_BACKDROP_SIDE = 2560
_AUDIO = ("sound", "music")


@cache
def shipped_names() -> Mapping[str, tuple[str, ...]]:
    """For each kind of attachment."""
    return {**part_names(), **staging_names()}


def is_attachment(kind: str) -> bool:
    """Whether a key that names this kind means something shipped or a file, and not a definition."""
    return kind in shipped_names()


@dataclass
class Attachments:
    """Decoded, by the label of their file. A save holds the pictures; the rest are too large to write at every move."""

    pictures: dict[str, bytes] = field(default_factory=dict)
    """As PNG."""
    backdrops: dict[str, bytes] = field(default_factory=dict)
    """As JPEG."""
    sounds: dict[str, Sound] = field(default_factory=dict)

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys([*self.pictures, *self.backdrops, *self.sounds]))

    def attach(self, entry: Entry, path: KeyPath, name: str, kind: str, report: Report) -> str:
        """The one spelling of a shipped name or, once it is read, the label of a file."""
        if not is_file(name):
            if slug(name) not in shipped_names()[kind]:
                report.add(entry.problem(path, _unknown(kind, name, report)))
            return slug(name)
        if entry.source.file is None:
            return name
        try:
            file = entry.source.file.neighbour(name)
            self._read(file, kind)
        except Unreadable as error:
            what = kind if kind in _AUDIO else "picture"
            report.add(entry.problem(path, f"the {what} {quoted(name)}: {error}"))
            return name
        return file.label

    def pictures_of(self, tables: Mapping[str, Any]) -> dict[str, bytes]:
        """Those that these tables name, wherever in them a look is."""
        return {text: self.pictures[text] for text in texts_in(tables) if text in self.pictures}

    def _read(self, file: ModFile, kind: str) -> None:
        label = file.label
        if kind in _AUDIO:
            if label not in self.sounds:
                self.sounds[label] = read_sound(file.data(LARGEST_SOUND))
            if kind == "sound" and self.sounds[label].seconds > LONGEST_EFFECT_SECONDS:
                raise Unreadable(f"it is longer than the limit of {LONGEST_EFFECT_SECONDS} seconds for an effect")
        elif kind == "backdrop":
            if label not in self.backdrops:
                self.backdrops[label] = _read_backdrop(file.data(LARGEST_PICTURE))
        elif label not in self.pictures:
            self.pictures[label] = read_picture(file.data(LARGEST_PICTURE))


def is_file(name: str) -> bool:
    """No shipped name has a dot."""
    return "." in name


def _unknown(kind: str, name: str, report: Report) -> str:
    example = quoted(name + (".wav" if kind in _AUDIO else ".png"))
    as_a_file = f"A file is named with its ending, such as {example}"
    if not shipped_names()[kind]:
        return f"{kind} must be a file in the mod. {as_a_file}"
    unknown = report.unknown(kind, name, shipped_names()[kind])
    return f"{unknown} {as_a_file}" if unknown.endswith("?") else f"{unknown}. {as_a_file}"


def _read_backdrop(data: bytes) -> bytes:
    """What is clear in it becomes black."""
    from PIL import Image  # Slow to import, and most mods have no backdrop.

    picture = decoded_picture(data, _KEPT_BACKDROP_SIDE)
    opaque = Image.new("RGB", picture.size)
    opaque.paste(picture, mask=picture)
    jpeg = io.BytesIO()
    opaque.save(jpeg, "JPEG", quality=92, subsampling=0)
    return jpeg.getvalue()


def texts_in(value: Any) -> Iterator[str]:
    """At any depth of tables and lists."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
