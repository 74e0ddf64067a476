"""Writes docs/state.md from the types of the state and the events: python -m tools.state_page"""

import ast
import inspect
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from recess.engine import events
from recess.state import colony, common, fair, mountain, yard, year

PAGE = Path(__file__).parents[1] / "docs" / "state.md"
WORLDS = {
    "Colony": colony.ColonyState,
    "Yard": yard.YardState,
    "Mountain": mountain.MountainState,
    "Fair": fair.FairState,
    "School year": year.YearState,
}

_INTRODUCTION = """\
# State and events

Every key of `game.state()` and every event, for [writing a bot](api.md#write-your-own). `tools/state_page.py` writes
this page from the docstrings in `recess.state` and `recess.engine.events`; edit those.

Types are given as in JSON, so null is Python's `None`. A key that is marked optional can be missing. "The id of its
`[ant]`" is the name of a TOML table, such as `thrower` for `[ant.thrower]`."""

_EVENTS = """\
## Events

`game.apply(move)` returns what happened, in order, as instances of the classes in `recess.engine.events`. With
[`--json --events`](api.md#commands), each is an object with its class as `type`:
`{"type": "Hurt", "who": 7, "damage": 1}`. Events name things by the `id` that the state gives them. One that came and
went within a move is in no state."""

_WORDS = {int: "integer", float: "number", str: "text", bool: "boolean", NoneType: "null"}


def page() -> str:
    parts = [_INTRODUCTION]
    for world, state in WORLDS.items():
        inner = [each for each in _classes_in(inspect.getmodule(state)) if each is not state]
        parts += [f"## {world}", *map(_section, [state, *inner])]
    shared = [each for each in _classes_in(common) if each is not common.GameState]
    parts += ["## In several worlds", *map(_section, shared)]
    parts += [_EVENTS, *(_section(event) for event in _classes_in(events) if event is not events.Event)]
    return "\n\n".join(parts) + "\n"


def _classes_in(module: Any) -> list[type]:
    return [each for each in vars(module).values() if inspect.isclass(each) and each.__module__ == module.__name__]


def _section(shape: type) -> str:
    descriptions = dict(_descriptions(shape))
    about = ast.get_docstring(_source_of(shape))
    hints = get_type_hints(shape)
    missing = [f"{shape.__name__}.{key}" for key in hints if key not in descriptions]
    if missing or not about:
        raise ValueError(f"Give a docstring to {', '.join(missing) or shape.__name__}.")
    lines = [f"### {shape.__name__}", "", about]
    if hints:
        lines += ["", "| key | type | meaning |", "| --- | --- | --- |"]
    for key, hint in hints.items():
        optional = ", optional" if key in getattr(shape, "__optional_keys__", ()) else ""
        lines.append(f"| `{key}` | {_in_words(hint)}{optional} | {descriptions[key]} |")
    return "\n".join(lines)


def _source_of(shape: type) -> ast.ClassDef:
    (definition,) = ast.parse(inspect.getsource(shape)).body
    assert isinstance(definition, ast.ClassDef)
    return definition


def _descriptions(shape: type) -> Iterator[tuple[str, str]]:
    """Python keeps no attribute's docstring, and before 3.12 no TypedDict's bases, so both are read from the source."""
    definition = _source_of(shape)
    for name in map(ast.unparse, definition.bases):
        base = getattr(inspect.getmodule(shape), name)
        if is_typeddict(base):
            yield from _descriptions(base)
    for statements in pairwise(definition.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                yield key, " ".join(text.split())


def _in_words(hint: Any) -> str:
    origin = get_origin(hint)
    arguments = get_args(hint)
    if origin in (Union, UnionType):
        return " or ".join(map(_in_words, arguments))
    if origin is Literal:
        return " or ".join(f'`"{word}"`' for word in arguments)
    if origin is list:
        return f"list of {_grouped(arguments[0])}"
    if origin is dict:
        return f"object from name to {_grouped(arguments[1])}"
    if is_typeddict(hint):
        return f"[{hint.__name__}](#{hint.__name__.lower()})"
    return _WORDS[hint]


def _grouped(hint: Any) -> str:
    words = _in_words(hint)
    return f"({words})" if " or " in words else words


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
