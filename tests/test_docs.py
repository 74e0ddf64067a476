"""Every command and program in the docs is run. Their TOML is loaded in `tests/modding/test_tools.py`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from recess.saves.crash_log import APOLOGY

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page.read_text("utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
PYTHON = shlex.quote(sys.executable)
REWRITES = [
    (r'^xvfb-run (-s ".*?" )?', ""),
    (r"^python run.py test", f"{PYTHON} -m pytest --collect-only --no-xvfb"),
    (r"^(python run.py|recess)\b", f"{PYTHON} -m recess"),
    (r"^(.venv/bin/)?python", PYTHON),
    (r"--games \d+", "--games 1"),
    (r"( compare [^#]*?)( --seeds \d+)?( +#.*)?$", r"\1 --seeds 1 --effort 1 --level colony.ten-food"),
]
RUN_ELSEWHERE = {"pip install .": "tests/views/test_wheel.py", ".ci/run": "it runs this"}

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the commands are written for a Unix shell")


def commands(page):
    found = re.findall(r"```sh\n(.*?)```|```.*?```|`([^`\n]+)`", PAGES[page], re.DOTALL)
    lines = [line for block, inline in found for line in block.splitlines() or [inline]]
    return [
        line
        for line in dict.fromkeys(lines)
        if re.match(r"(recess|python|pip|xvfb-run|\.venv/bin/\S+|\.ci/run)( |$)", line)
    ]


def is_tool(line):
    return " -m tools." in line or "resources/" in line


def write_files(page, folder):
    """A block whose first line has a file's name as its comment is that file, or a patch to it. Other Python is run."""
    for language, code in re.findall(r"```(python|toml|diff)\n(.*?)```", PAGES[page], re.DOTALL):
        name = re.search(r"# (\S+\.(py|toml))$", code.splitlines()[0])
        if name and language == "diff":
            text = (folder / name[1]).read_text("utf-8")
            for kept, added in re.findall(r"^ (.*\n)\+(.*\n)", code, re.MULTILINE):
                assert text.count(kept) == 1
                text = text.replace(kept, kept + added)
            (folder / name[1]).write_text(text, "utf-8")
        elif name:
            (folder / name[1]).write_text(code, "utf-8")
        elif language == "python":
            exec(code, {})


def run(line, checkout):
    env = os.environ | {"PYTHONPATH": str(checkout / "src"), "RECESS_BRIEF": "1"}
    if not line.startswith("xvfb-run"):
        env.pop("DISPLAY", None)
    for pattern, replacement in REWRITES:
        line = re.sub(pattern, replacement, line)
    done = subprocess.run(line, shell=True, cwd=checkout, env=env, input="", capture_output=True, text=True)
    assert done.returncode == 0 and APOLOGY not in done.stderr, f"{line}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    clutter = shutil.ignore_patterns(".*", "build", "dist")
    return Path(shutil.copytree(ROOT, tmp_path / "checkout", ignore=clutter))


@pytest.mark.parametrize("page", PAGES)
def test_a_page_s_programs_and_commands_run_in_order(page, checkout):
    write_files(page, checkout)
    for line in commands(page):
        if not is_tool(line) and line not in RUN_ELSEWHERE:
            run(line, checkout)


@pytest.mark.parametrize("line", sorted({line for page in PAGES for line in commands(page) if is_tool(line)}))
def test_a_tool_runs(line, checkout, request):
    if line.startswith("xvfb-run"):
        request.getfixturevalue("window")
    run(line, checkout)


@pytest.mark.parametrize(
    ("heading", "test", "in_the_manual"),
    [("Adding an ability", "test_regrowing.py", "### regrows"), ("Adding an effect", "test_draining.py", "`drains`")],
)
def test_a_walk_through_takes_four_files(heading, test, in_the_manual, checkout):
    section = PAGES["architecture.md"].partition(f"## {heading}\n")[2].partition("\n## ")[0]
    assert len(re.findall(r"```(python|diff)\n# ", section)) == 4
    write_files("architecture.md", checkout)
    tests = f"tests/systems/{test} tests/systems/vocabulary/test_effect_keys.py"
    assert "4 passed" in run(f"python -m pytest --no-xvfb {tests}", checkout)
    assert in_the_manual in run("recess schema --markdown", checkout)


def test_the_modder_s_test_runs_from_an_installed_wheel(site, tmp_path):
    write_files("testing.md", tmp_path)
    (tmp_path / "conftest.py").write_text(f"import recess\nassert recess.__file__.startswith({str(site)!a})")
    command = [sys.executable, "-B", "-m", "pytest", "--no-xvfb", "test_sniper.py"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True)
    assert b"4 passed" in done.stdout, done.stdout


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        assert (folder / (file or page)).exists(), file
        headings = re.findall(r"^#+ (.*)", PAGES.get(Path(file or page).name, ""), re.MULTILINE)
        assert not anchor or anchor in (re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings), (
            anchor
        )
