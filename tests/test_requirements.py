"""run.py installs with --no-deps, so nothing but these tests notices a package that the pins lack."""

from importlib import metadata
from pathlib import Path

import pytest
import tomli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from run import VERSIONS

ROOT = Path(__file__).parents[1]
PROJECT = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
SYSTEMS = {
    "linux": {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"},
    "windows": {"sys_platform": "win32", "platform_system": "Windows", "os_name": "nt"},
    "macos": {"sys_platform": "darwin", "platform_system": "Darwin", "os_name": "posix"},
}
OVERRULED = {("arcade", "pymunk"), ("arcade", "pillow")}


def applying(lines, environment):
    requirements = [Requirement(text) for line in lines if (text := line.partition("#")[0].strip())]
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def needs_of(name, version):
    """Unknown, and so none, unless that version is installed here."""
    return [
        line for each in metadata.distributions(name=name) if each.version == version for line in each.requires or []
    ]


@pytest.mark.parametrize("files", [["requirements.txt"], ["requirements.txt", "requirements-build.txt"]], ids=len)
@pytest.mark.parametrize("python", VERSIONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_pins_hold_all_that_the_game_and_they_themselves_need(system, python, files):
    environment = SYSTEMS[system] | {"python_version": python, "python_full_version": f"{python}.0", "extra": ""}
    lines = [line for file in files for line in (ROOT / file).read_text("utf-8").splitlines()]
    pins = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in applying(lines, environment)}
    needs = {name: needs_of(name, version) for name, version in pins.items()}
    needs["recess"] = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    for user, wanted in needs.items():
        for need in applying(wanted, environment):
            name = canonicalize_name(need.name)
            assert name in pins, f"{user} needs {need}"
            assert pins[name] in need.specifier or (user, name) in OVERRULED, f"{user} needs {need}"
