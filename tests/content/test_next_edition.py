"""A copy of the game gains ants, bees, trash and levels, as the next edition will. Nothing older may notice."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from recess.content.definitions.base import EDITION
from tools import editions

NEXT = EDITION + 1
ADDED = """
[ant.zz-cherry]
cost = 6
[ant.zz-secret]
cost = 1
listed = false
[bee.zz-drone]
armor = 7
[trash.zz-kite]
name = "torn kite"
value = 9
[colony.zz-orchard]
waves = [{ turn = 1, bee = "zz-drone" }]
[yard.zz-field]
like = "bell"
[mountain.zz-peak]
like = "wild"
hunter = "queue"
[fair.zz-term]
like = "week"
"""
LEVELS = """
[colony.mine]
waves = "test"
[colony.mine-less]
like = "mine"
ants = { remove = ["wall"] }
[colony.mine-closed]
like = "mine"
closed = true
[yard.mine]
like = "bell"
[fair.mine]
like = "week"
"""
NAMESAKES = """
[ant.pebble]
cost = 2
[ant.zz-cherry]
cost = 1
[ant.twig]
cost = 3
[trash.zz-kite]
value = 1
gear = { armor = { add = 1 } }
[bee.zz-drone]
armor = 2
[colony.zz-orchard]
waves = [{ turn = 3, bee = "zz-drone" }]
[mountain.zz-peak]
pyramid = { children = 2, rooms = 21, wumpuses = 3 }
"""
OLDER_MODS = {
    "none.toml": "",
    "levels.toml": LEVELS,
    "stated.toml": f"[mod]\nedition = {EDITION}\n{LEVELS}{NAMESAKES}",
    "namesakes.toml": LEVELS + NAMESAKES,
    "patches.toml": "[colony.sandbox]\nants = { remove = ['wall'] }\n[yard.bell]\ntrash = { remove = ['glue'] }",
    "trash.txt": "3 torn kite\n4 zz kite\n5 glue",
}
LEVELS_AS_SAVED = """
import json, sys, recess
from recess.content.export import excerpt
content = recess.load(sys.argv[1])
levels = {}
for title in content.titles():
    tables = excerpt(content, title, content.level(title))
    levels[title] = {"tables": tables, "stars": content.progress_name(title)}
print(json.dumps(levels))
"""


def run(checkout, *args):
    env = os.environ | {"PYTHONPATH": os.pathsep.join((str(checkout / "src"), str(checkout)))}
    # Without -B, an edit of the same length within the same second would be hidden by the cached bytecode.
    command = [sys.executable, "-B", *map(str, args)]
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)


def levels_in(checkout, mod):
    done = run(checkout, "-c", LEVELS_AS_SAVED, mod)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def next_edition(tmp_path_factory):
    checkout = tmp_path_factory.mktemp("next")
    for folder in ("src", "content", "resources", "tools"):
        heavy = shutil.ignore_patterns("loop-*.wav", "*.jpg")
        shutil.copytree(editions.ROOT / folder, checkout / folder, ignore=heavy, copy_function=shutil.copyfile)
    record = editions.recorded()
    record["commits"].setdefault(str(EDITION), "released")
    (checkout / "resources" / "editions.toml").write_text(editions.as_toml(record), "utf-8")
    (checkout / "content" / "a-first-file.toml").write_text(ADDED, "utf-8")
    refused = run(checkout, "-m", "tools.editions")
    assert refused.returncode == 1 and "ant.zz-cherry" in refused.stderr and "Raise EDITION" in refused.stderr

    base = checkout / "src" / "recess" / "content" / "definitions" / "base.py"
    base.write_text(base.read_text("utf-8").replace(f"\nEDITION = {EDITION}\n", f"\nEDITION = {NEXT}\n"), "utf-8")
    assert run(checkout, "-m", "tools.editions").returncode == 0
    return checkout


@pytest.mark.parametrize("name", OLDER_MODS)
def test_every_older_level_has_all_that_it_had_in_the_same_order_and_keeps_its_stars(next_edition, write, name):
    mod = write(OLDER_MODS[name], name)
    before = levels_in(editions.ROOT, mod)
    after = levels_in(next_edition, mod)
    assert {title: after[title] for title in before} == before
    assert len({level["stars"] for level in after.values()}) == len(after)


def test_new_levels_and_those_of_a_new_mod_have_the_new_things(next_edition, write):
    levels = levels_in(next_edition, write(f"[mod]\nedition = {NEXT}\n{LEVELS}[ant.zz-cherry]\ncost = 5"))
    for title in ("colony.zz-orchard", "colony.mine", "colony.mine-less", "fair.zz-term", "fair.mine"):
        ants = levels[title]["tables"]["ant"]
        assert ants["zz-cherry"]["cost"] == 5 and "zz-secret" not in ants, title
    for title in ("yard.zz-field", "yard.mine"):
        assert "zz-kite" in levels[title]["tables"]["trash"]
    assert not {"zz-cherry", "zz-kite"} & {id for ids in levels["fair.week"]["tables"].values() for id in ids}


def test_an_older_level_has_a_new_ant_that_it_names(next_edition, write):
    levels = levels_in(next_edition, write("[colony.sandbox]\nants = { add = ['zz-cherry'] }"))
    ants = levels["colony.sandbox"]["tables"]["colony"]["sandbox"]["ants"]
    assert [id for id in ants if id.startswith("zz-")] == ["zz-cherry"]
