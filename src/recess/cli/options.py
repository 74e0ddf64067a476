"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from recess.content.catalog import Content
from recess.content.loader import load
from recess.content.reading.files import Unreadable
from recess.content.reading.syntax import parse_toml
from recess.terminal.output import print_errors

_MOST_DOTS = 10
"""More than any key has. Tables nested without end would be too deep to check."""

LevelTitle = Annotated[str, typer.Argument(metavar="LEVEL", help='Such as colony.full; "recess list" shows them all.')]
Mods = Annotated[list[Path] | None, typer.Option("--mod", help="A mod to load: file, folder or zip. Repeatable.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Override a key of the level. Repeatable.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
WithEvents = Annotated[bool, typer.Option("--events", help="With --json, add what happened in each move.")]


def check_events(with_events: bool, as_json: bool) -> None:
    if with_events and not as_json:
        raise typer.BadParameter("it adds to the JSON, so it needs --json", param_hint="--events")


def load_and_warn(mods: list[Path] | None) -> Content:
    content = load(*(mods or ()))
    print_errors(map(str, content.warnings))
    return content


def overrides_from(settings: list[str] | None) -> dict[str, Any]:
    overrides: dict[str, Any] = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise typer.BadParameter(f"write KEY=VALUE, such as food=10, not {setting!r}", param_hint="--set")
        _put(overrides, key.strip(), _value(value.strip()))
    return overrides


def _put(table: dict[str, Any], key: str, value: Any) -> None:
    """As in TOML, `draw.budget` is the `budget` within `draw`."""
    *outer, last = key.split(".", _MOST_DOTS)
    for name in outer:
        if not isinstance(table.get(name), dict):
            table[name] = {}
        table = table[name]
    table[last] = value


def _value(text: str) -> Any:
    """TOML if it is TOML. Shells eat quotes, so bare words are text and `[a,b]` is a list of them."""
    try:
        return parse_toml(f"value = {text}")["value"]
    except Unreadable:
        if text.startswith("[") and text.endswith("]"):
            return [word.strip() for word in text[1:-1].split(",")]
        return text
