"""The mod that `recess new` writes."""

import json
import re
from pathlib import Path
from string import Template

from recess.content.definitions.base import EDITION
from recess.content.loader import load
from recess.content.problems import ContentError, Problem
from recess.modding.schema import json_schema
from recess.modding.toml_text import toml_value
from recess.paths import RESOURCES
from recess.text import slug

SCHEMA_FILE = "recess.schema.json"


def write_new_mod(folder: Path) -> str:
    """Returns the title of its level. A folder that holds anything is left as it is."""
    id = _free_id(folder.name)
    template = Template((RESOURCES / "new-mod.toml").read_text("utf-8"))
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise ContentError([Problem(str(folder), None, "exists already; choose another name")])
        folder.mkdir(parents=True, exist_ok=True)
        text = template.substitute(id=id, name=toml_value(folder.name), schema=SCHEMA_FILE, edition=EDITION)
        (folder / "mod.toml").write_text(text, "utf-8")
        (folder / SCHEMA_FILE).write_text(json.dumps(json_schema(), indent=2) + "\n", "utf-8")
    except OSError as error:
        raise ContentError([Problem(str(folder), None, f"cannot be written: {error.strerror}")]) from None
    return f"colony.{id}"


def _free_id(name: str) -> str:
    """One with which the template patches nothing of the game's."""
    taken = load().definitions
    id = re.sub("[^a-z0-9]+", "-", slug(name)).strip("-") or "new"
    while id in taken["colony"] or f"{id}-ant" in taken["ant"] or f"{id}-sock" in taken["trash"]:
        id = f"my-{id}"
    return id
