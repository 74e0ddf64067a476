"""Writes resources/editions.toml: python -m tools.editions [EDITION COMMIT]

With an edition and its commit, it records that release. Without, it records the edition that is being made.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path
from typing import Any

import tomli

from recess.content.definitions.base import EDITION
from recess.content.reading.editions import EDITIONS_FILE

Kinds = dict[str, dict[str, list[str]]]
ROOT = Path(__file__).parents[1]
HEADING = "# What each edition of the game had. Written by tools/editions.py; docs/architecture.md says when to run it."

# It runs on the game of every edition, so it uses only what they all have.
SURVEY = """
import json, recess
from recess.content.definitions import KINDS
from recess.content.shapes import shape_of

content = recess.load()
kinds = {}
for kind, model in KINDS.items():
    keys = shape_of(model).keys
    required = [key for key, shape in keys.items() if shape.required]
    kinds[kind] = {"ids": list(content.definitions[kind]), "keys": list(keys), "required": required}
print(json.dumps(kinds))
"""


def survey(checkout: Path) -> Kinds:
    env = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return json.loads(subprocess.check_output([sys.executable, "-B", "-c", SURVEY], cwd=checkout, env=env))


def survey_commit(commit: str) -> Kinds:
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", commit, "src", "content", "resources"], cwd=ROOT
    )
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
        return survey(Path(folder))


def recorded() -> dict[str, Any]:
    return tomli.loads(EDITIONS_FILE.read_text("utf-8"))


def staleness(editions: dict[str, Any], now: Kinds) -> str | None:
    """A released edition may gain keys and whole kinds, since no mod of its time can clash with those."""
    then = editions.get(str(EDITION))
    if str(EDITION) not in editions["commits"]:
        return None if then == now else f"Edition {EDITION} has changed. Record it: python -m tools.editions"
    changed = [f"{kind}.{id}" for kind in then for id in sorted(set(then[kind]["ids"]) ^ set(now[kind]["ids"]))]
    if not changed:
        return None
    advice = "Raise EDITION in content/definitions/base.py, and run: python -m tools.editions"
    return f"Edition {EDITION} is released, but these ids have come or gone since: {', '.join(changed)}. {advice}"


def as_toml(editions: dict[str, Any]) -> str:
    lines = [HEADING, "", "[commits]"]
    lines += [f'{edition} = "{commit}"' for edition, commit in sorted(editions["commits"].items())]
    for edition in sorted(filter(str.isdigit, editions), key=int):
        for kind, lists in editions[edition].items():
            lines += ["", f"[{edition}.{kind}]", *(_list(name, words) for name, words in lists.items())]
    return "\n".join(lines) + "\n"


def _list(name: str, words: list[str]) -> str:
    line = f"{name} = {json.dumps(words)}"
    if len(line) <= 120:
        return line
    items = " ".join(f'"{word}",' for word in words)
    rows = textwrap.wrap(items, 120, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join([f"{name} = [", *rows, "]"])


def main(arguments: list[str]) -> None:
    editions = recorded()
    match arguments:
        case [edition, commit] if edition.isdigit():
            full = subprocess.check_output(["git", "rev-parse", f"{commit}^{{commit}}"], cwd=ROOT, text=True).strip()
            editions.setdefault("commits", {})[edition] = full
            editions[edition] = survey_commit(full)
        case [] if str(EDITION) not in editions["commits"]:
            editions[str(EDITION)] = survey(ROOT)
        case []:
            sys.exit(staleness(editions, survey(ROOT)))
        case _:
            sys.exit(__doc__)
    EDITIONS_FILE.write_text(as_toml(editions), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
