"""Each mod loads after those that it requires."""

import heapq
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from recess.content.problems import Problem, Report
from recess.content.reading.mod_index import Mod
from recess.text import nearest_match, quoted, shortened, slug


def in_load_order(mods: Sequence[Mod], report: Report) -> list[Mod]:
    """As given, but one whose base comes later waits for it. Raises `ContentError` if there is no such order."""
    faults = [fault for mod in mods for fault in _missing_bases(mod, mods)]
    sorter = TopologicalSorter({number: _bases(mod, mods) for number, mod in enumerate(mods)})
    try:
        sorter.prepare()
    except CycleError as error:
        faults += _circle([mods[number] for number in reversed(error.args[1])])
    for fault in faults:
        report.add(fault)
    if faults:  # All that an add-on says about its base would be reported as wrong too.
        report.stop_on_errors()

    ordered = []
    ready: list[int] = []
    while sorter.is_active():
        for number in sorter.get_ready():
            heapq.heappush(ready, number)
        first = heapq.heappop(ready)
        ordered.append(mods[first])
        sorter.done(first)
    return ordered


def _bases(mod: Mod, mods: Sequence[Mod]) -> list[int]:
    if not mod.header.requires:
        return []
    return [number for number, other in enumerate(mods) if other.path != mod.path and mod.requires(other)]


def _missing_bases(mod: Mod, mods: Sequence[Mod]) -> Iterator[Problem]:
    if not mod.header.requires:
        return
    present = {name: other for other in mods if other.path != mod.path for name in sorted(other.names)}
    for index, name in enumerate(mod.header.requires):
        if slug(name) in present:
            continue
        if slug(name) in mod.names:
            fault = f"requires {quoted(name)}, which is this mod itself; take it off the list"
        elif nearest := nearest_match(slug(name), present, cutoff=0.8):
            meant = quoted(present[nearest].header.name)
            fault = f"requires {quoted(name)}, which is not loaded; did you mean {meant}?"
        else:
            advice = "install it and switch it on, or name it in the command too"
            fault = f"requires {quoted(name)}, which is not loaded; {advice}"
        yield mod.headers[-1].problem(("requires", index), fault)


def _circle(mods: list[Mod]) -> Iterator[Problem]:
    """Each requires the next, and the last is the first again."""
    way = shortened(" -> ".join(mod.header.name for mod in mods), 200)
    for mod in mods[1:]:
        yield mod.headers[-1].problem(("requires",), f"requires goes in a circle ({way}); one of them must load first")
