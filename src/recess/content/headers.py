"""A mod's `[mod]` table."""

from recess.content.definitions.base import ModHeader
from recess.content.problems import Report
from recess.content.reading.mod_index import Mod
from recess.content.resolve import Draft
from recess.content.shapes import shape_of
from recess.content.tidy import Tidier
from recess.content.validate import validated


def header_of(mod: Mod, report: Report) -> ModHeader:
    header = None
    for entry in mod.headers:
        Tidier({}, report).tidy(entry, shape_of(ModHeader))
        header = validated(ModHeader, Draft((entry,), entry.table), report, name=mod.path.stem)
    for entry in mod.headers[1:]:
        report.add(entry.problem((), f"a mod has one [mod] table, and {mod.headers[0].source.label} has it"))
    return header or ModHeader(name=mod.path.stem)
