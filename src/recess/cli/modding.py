"""The commands for writing a mod: `check`, `show`, `new` and `schema`."""

import io
import json
import os
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from recess.cli.options import Mods, load_and_warn
from recess.modding.reference import reference
from recess.modding.review import reviews
from recess.modding.scaffold import write_new_mod
from recess.modding.schema import json_schema
from recess.modding.show import show as shown
from recess.paths import home
from recess.terminal.output import print_errors, print_lines
from recess.text import counted

_MOST_LISTED = 30


def check(paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Mods; a later one wins.")]) -> None:
    """Load these mods and report every problem."""
    content = load_and_warn(paths)
    for mod, review in zip(content.mod_index.mods[1:], reviews(content), strict=True):
        print_errors(map(str, review.warnings))
        print_lines([f"{mod.path}: no errors"])
        for verb, titles in sorted(review.titles_by_verb.items()):
            more = f" and {counted(len(titles) - _MOST_LISTED, 'other')}" if len(titles) > _MOST_LISTED else ""
            print_lines([f"  {verb} {', '.join(titles[:_MOST_LISTED])}{more}"])


def show(title: Annotated[str, typer.Argument(metavar="KIND.ID", help="Such as ant.queen.")], mod: Mods = None) -> None:
    """Print a definition as TOML, with where each value came from."""
    _write_files_as_utf_8()
    print_lines(shown(load_and_warn(mod), title))


def new(name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to create.")]) -> None:
    """Write a small working mod."""
    level = write_new_mod(name)
    command = os.environ.get("RECESS_COMMAND", "recess")
    folder = str(name) if shlex.quote(str(name)) == str(name) else f'"{name}"'
    print_lines(
        [
            f"Wrote {name / 'mod.toml'}: an ant, a piece of trash and a level.",
            f"Play it:   {command} play {level} --mod {folder}",
            f"Check it:  {command} check {folder}",
            f"Saving the file reloads it in the running game. To keep it, move it to {home() / 'mods'}",
        ]
    )


def schema(markdown: Annotated[bool, typer.Option("--markdown", help="Print the reference manual.")] = False) -> None:
    """Print the JSON Schema of a mod file, for editors."""
    _write_files_as_utf_8()
    if markdown:
        print(reference(), end="")
    else:
        print(json.dumps(json_schema(), indent=2))


def _write_files_as_utf_8() -> None:
    """Sent to a file, the output is TOML or JSON, whatever encoding the system prefers."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
