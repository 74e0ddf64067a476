"""The mod that `recess new` writes."""

import json
import re
from pathlib import Path
from string import Template

from recess.content.loader import load
from recess.content.problems import ContentError, Problem
from recess.modding.schema import json_schema
from recess.modding.show import toml_value
from recess.paths import RESOURCES
from recess.text import slug

SCHEMA_FILE = "recess.schema.json"


def write_new_mod(folder: Path) -> str:
    """Returns the title of its level. A folder that holds anything is left as it is."""
    id, taken = re.sub("[^a-z0-9]+", "-", slug(folder.name)).strip("-") or "new", load().definitions
    while any(new in taken[kind] for kind, new in (("colony", id), ("ant", f"{id}-ant"), ("trash", f"{id}-sock"))):
        id = f"my-{id}"
    template = Template((RESOURCES / "new-mod.toml").read_text("utf-8"))
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise ContentError([Problem(str(folder), None, "exists already; choose another name")])
        folder.mkdir(parents=True, exist_ok=True)
        text = template.substitute(id=id, name=toml_value(folder.name), schema=SCHEMA_FILE)
        (folder / "mod.toml").write_text(text, "utf-8")
        (folder / SCHEMA_FILE).write_text(json.dumps(json_schema(), indent=2) + "\n", "utf-8")
    except OSError as error:
        raise ContentError([Problem(str(folder), None, f"cannot be written: {error.strerror}")]) from None
    return f"colony.{id}"
