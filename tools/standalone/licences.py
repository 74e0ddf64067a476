"""The licence texts that must travel with the standalone folder."""

import re
import sys
import sysconfig
from pathlib import Path

from tools.standalone.contents import shipped_packages

LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|OFL)(?!.*\.pyc?$)", re.IGNORECASE)
LIBERATION_NOTICE = """arcade's Liberation fonts: digitized data copyright (c) 2010 Google Corporation,
copyright (c) 2012 Red Hat, Inc. They are under the SIL Open Font License 1.1, given above for font-fredoka-one."""
"""arcade has no licence file for them. This is what the fonts say of themselves."""


def licence_files() -> dict[str, list[Path]]:
    """By the name and version of what they cover."""
    found = {f"Python {sys.version.split()[0]}": python_licence()}
    for name, package in sorted(shipped_packages().items()):
        files = [Path(file.locate()) for file in package.files or [] if LICENCE_FILE.match(file.name)]
        found[f"{name} {package.version}"] = files
    return found


def python_licence() -> list[Path]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return [file for folder in folders for file in folder.glob("LICENSE*.txt")]


def third_party_licences() -> str:
    sections = []
    for title, files in licence_files().items():
        if not files:
            sys.exit(f"{title} has no licence file to pass on.")
        sections.append(f"{title}\n{'=' * len(title)}")
        sections += [file.read_text("utf-8", errors="replace") for file in files]
    return "\n\n".join([*sections, LIBERATION_NOTICE])
