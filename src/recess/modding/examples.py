"""The example mods that come with the game."""

from pathlib import Path

from recess.content.definitions.base import ModHeader
from recess.content.headers import header_of
from recess.content.problems import Report
from recess.content.reading.mod_reader import ModReader
from recess.content.reading.unused import is_mod
from recess.paths import EXAMPLES


def examples() -> dict[Path, ModHeader]:
    report = Report()
    paths = sorted(filter(is_mod, EXAMPLES.iterdir()))
    return {path: header_of(ModReader(report).open(path).mod, report) for path in paths}
