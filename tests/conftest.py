"""Nothing here imports arcade, so the rules can be tested on a machine without a display."""

import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, Phase, settings

import recess
from recess.saves.crash_log import APOLOGY
from tests.views.player import open_window

# The same examples on every run and machine, however long each takes.
# Explaining a failure traces every line, which takes minutes here.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=HealthCheck,
    phases=(Phase.generate, Phase.shrink),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--require-display", action="store_true", help="Fail the view tests where they would be skipped.")
    parser.addoption("--thorough", action="store_true", help="Try many more random games, inputs and kills.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--thorough"):
        for item in items:
            item.add_marker(pytest.mark.timeout(3600))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RECESS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # `recess.cli.main` sets it, and this takes that back.
    return tmp_path / "home"


@pytest.fixture(scope="session")
def content():
    return recess.load()


@pytest.fixture
def write(tmp_path):
    def write(data, name="mod.toml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write


@pytest.fixture
def errors(tmp_path):
    """The lines of the error that loading these mods gives, without the folder."""

    def errors(*mods):
        with pytest.raises(recess.ContentError) as caught:
            recess.load(*mods)
        return [line.replace(f"{tmp_path}{os.sep}", "") for line in str(caught.value).splitlines()]

    return errors


@pytest.fixture
def command(tmp_path):
    """Run `recess` in a process of its own, with no display."""

    def command(*args, stdin="", **env):
        env = {key: value for key, value in os.environ.items() if key != "DISPLAY"} | {"PYTHONUTF8": "1"} | env
        done = subprocess.run(
            [sys.executable, "-m", "recess", *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=env,
            cwd=tmp_path,
            timeout=60,
        )
        assert "Traceback" not in done.stderr and APOLOGY not in done.stderr, done.stderr
        return done

    return command


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """A folder in which the wheel is installed."""
    if find_spec("pip") is None:
        pytest.skip("this Python has no pip")
    site = tmp_path_factory.mktemp("wheel") / "a site é"
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, "--target", site, request.config.rootpath], check=True
    )
    return site


@pytest.fixture(scope="session")
def window(request, tmp_path_factory):
    try:
        window = open_window(tmp_path_factory.mktemp("home"))
    except Exception as error:
        if request.config.getoption("--require-display"):
            raise
        pytest.skip(f"the view tests need a display with OpenGL, or Xvfb ({type(error).__name__})")
    yield window
    window.close()
