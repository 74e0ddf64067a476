"""run.py, in a checkout whose game only prints its arguments, and with packages that need no network."""

import ast
import os
import platform
import re
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import run as script

ROOT = Path(__file__).parents[1]
GAME = "import sys; print(sys.argv[1:]); sys.exit(3)"
INSIDE_ANOTHER_PROGRAM = """
import io, runpy, sys
sys.stdout = sys.stderr = shell = {}
sys.argv = sys.argv[1:]
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit as exit:
    print("still here after", exit.code, ascii(shell and shell.getvalue()), file=sys.__stdout__)
"""


class Checkout:
    def __init__(self, folder):
        self.root = folder / "a checkout é"
        self.venv = self.root / ".venv"
        self.python = self.root / script.PYTHON.relative_to(ROOT.resolve())
        self.wheels = folder / "wheels"
        self.wheels.mkdir()
        self.write("src/recess/__main__.py", GAME)
        shutil.copy(ROOT / "run.py", self.root)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def offer(self, name, version, tag="py3-none-any", needs="pip"):
        with zipfile.ZipFile(self.wheels / f"{name}-{version}-{tag}.whl", "w") as wheel:
            info = f"{name}-{version}.dist-info"
            metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nRequires-Dist: {needs}\n"
            wheel.writestr(f"{name}.py", f"version = {version!r}")
            wheel.writestr(f"{info}/METADATA", metadata)
            wheel.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
            wheel.writestr(f"{info}/RECORD", f"{name}.py,,\n{info}/METADATA,,\n{info}/WHEEL,,\n{info}/RECORD,,\n")

    def run(self, requirements="", command="list", python=(sys.executable,), **settings):
        self.write("requirements.txt", requirements)
        env = {key: value for key, value in os.environ.items() if not re.match("PIP_|PYTHONPATH|.*_PROXY", key.upper())}
        env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri()}
        env |= {"PYTHONUTF8": "1"} | settings
        words = [*python, self.root / "run.py", command]
        return subprocess.run(words, input="", capture_output=True, encoding="utf-8", env=env)


@pytest.fixture(scope="session")
def bare_environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bare")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


@pytest.fixture
def checkout(tmp_path, bare_environment):
    """It starts with an empty environment, since copying one is much quicker than making one."""
    checkout = Checkout(tmp_path)
    shutil.copytree(bare_environment, checkout.venv, symlinks=True, copy_function=shutil.copy)
    return checkout


@pytest.fixture
def dead_index():
    """pip's settings for an index that refuses every connection."""
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        yield {"PIP_NO_INDEX": "0", "PIP_RETRIES": "0", "PIP_INDEX_URL": f"http://127.0.0.1:{server.getsockname()[1]}"}


def played(done):
    return (done.returncode, done.stdout) == (3, "['list']\n")


def last_words(done):
    assert done.returncode == 1
    return done.stderr.splitlines()[-1]


def test_it_installs_once_and_starts_over_after_a_failed_install(tmp_path):
    checkout = Checkout(tmp_path)
    complaint = last_words(checkout.run("./no-such-package"))
    assert "run this again" in complaint and "Check the network" not in complaint
    leftover = checkout.venv / "half-installed"
    leftover.touch()
    assert "Setting up" in checkout.run().stderr and not leftover.exists()
    again = checkout.run()
    assert played(again) and again.stderr == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot replace a running program")
def test_it_starts_over_from_inside_its_own_environment(checkout):
    checkout.run("./no-such-package")
    assert played(checkout.run(python=[checkout.python], PATH=""))


def test_a_new_pin_is_installed_in_place_whatever_another_package_asks_for(checkout):
    checkout.offer("engine", "1", needs="physics==6")
    checkout.offer("physics", "6")
    checkout.offer("physics", "7")
    checkout.write("src/recess/__main__.py", "import physics; print(physics.version)")
    assert checkout.run("engine==1\nphysics==6").stdout == "6\n"
    (checkout.venv / "kept").touch()
    assert checkout.run("engine==1\nphysics==7").stdout == "7\n"
    assert (checkout.venv / "kept").exists()


def remove_its_python(checkout):
    if os.name == "nt":
        settings = checkout.venv / "pyvenv.cfg"
        settings.write_text(re.sub("(home|executable) = .*", r"\1 = C:/gone", settings.read_text("utf-8")), "utf-8")
    else:
        checkout.python.unlink()
        checkout.python.symlink_to(checkout.root / "gone")


def upgrade_its_python(checkout):
    """It still starts, but looks for packages under another version's name."""
    site = next(checkout.venv.rglob("site-packages"))
    site.rename(site.with_name("those of the old version"))


@pytest.mark.parametrize("accident", [remove_its_python, upgrade_its_python])
def test_it_repairs_an_environment_that_has_lost_its_python(checkout, accident):
    checkout.run()
    accident(checkout)
    assert played(checkout.run())


@pytest.mark.parametrize(("streams", "shown"), [("io.StringIO()", "Setting up.*list"), ("None", "None")])
def test_it_works_inside_idle_and_without_streams(checkout, streams, shown):
    done = checkout.run(python=[sys.executable, "-c", INSIDE_ANOTHER_PROGRAM.format(streams)])
    assert re.match(f"still here after 3 .*{shown}", done.stdout), done.stderr


@pytest.mark.parametrize("file", ["odd_one-1.0-cp27-cp27m-win32.whl", "odd_one-1.0.tar.gz"])
def test_it_names_the_package_that_has_no_build_even_if_another_index_is_down(checkout, dead_index, file):
    (checkout.wheels / file).touch()
    complaint = last_words(checkout.run("odd-one==1.0", **dead_index))
    assert complaint.startswith(f"odd-one 1.0 has no build for Python {platform.python_version()} on ")


def test_it_blames_the_network_only_when_that_is_down(checkout, dead_index):
    assert "Check the network" in last_words(checkout.run("absent==1.0", **dead_index))
    assert last_words(checkout.run("absent==1.0")).startswith("The install failed")


def test_only_a_build_installs_the_build_s_tools(checkout):
    checkout.offer("freezer", "6")
    checkout.write("requirements-build.txt", "freezer==6")
    checkout.write("tools/standalone/build.py", "import freezer; print(freezer.version)")
    assert played(checkout.run()) and not list(checkout.venv.rglob("freezer.py"))
    assert checkout.run(command="build").stdout == "6\n"


def test_a_python_that_is_too_old_says_so(monkeypatch):
    ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(script, "succeeds", lambda *command: False)
    monkeypatch.setattr(script, "VERSIONS", ("4.1", "4.0"))
    with pytest.raises(script.Failure, match=f"and this is {re.escape(platform.python_version())}. Install one"):
        script.suitable_python()


def test_a_python_that_is_too_new_is_tried_if_no_known_one_is_installed(monkeypatch, capsys):
    monkeypatch.setattr(script, "VERSIONS", ("3.2", "3.1"))
    monkeypatch.setattr(script, "succeeds", lambda python, *arguments: python == "python3.1")
    assert script.suitable_python() == ["python3.1"]
    monkeypatch.setattr(script, "succeeds", lambda *command: False)
    assert script.suitable_python() == [sys._base_executable]
    assert "Trying it anyway" in capsys.readouterr().err
