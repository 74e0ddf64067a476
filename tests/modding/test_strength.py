"""`recess compare`, on one seed and with only the strongest built-in ant to compare with."""

import json

import pytest

import recess
from recess.modding.strength.entries import field_for
from recess.modding.strength.measuring import Amounts, measure, reading_for
from recess.modding.strength.verdict import judged
from recess.testing import load_mod

LEVEL = "colony.proving-ground"
ANTS = {
    "eater": ("cost = 1\neats = { reach = [0, 'unlimited'], digest = 0 }", "too strong"),
    "bomb": ("cost = 2\nexplodes = { damage = 30, reach = [0, 'unlimited'] }", "too strong"),
    "long-shot": ("cost = 2\nthrows-leaves = { damage = 6, reach = [0, 'unlimited'] }", "too strong"),
    "income": ("cost = 1\nharvests.food = 4", "too strong"),
    "useless": ("cost = 6", "weak"),
    "dear-eater": ("cost = 5\neats.digest = 3", "fair"),
}


@pytest.fixture(scope="module")
def run():
    """It remembers the jobs that all comparisons share."""
    known = {}

    def run(content, jobs):
        thrower = content.ants["thrower"].cost  # The only built-in thing that a test patches.
        keys = [(job.setup.level.model_dump_json(), str(job.setup[1:]), thrower, *job[1:]) for job in jobs]
        for key, job in zip(keys, jobs, strict=True):
            known[key] = known.get(key) or reading_for(content, job)
        return [known[key] for key in keys]

    return run


def judgement(title, mod, rivals, run, effort=0.4):
    content = load_mod(mod)
    field = field_for(title, LEVEL, content, recess.load())
    field = field._replace(built_in=tuple(entry for entry in field.built_in if entry.title in rivals))
    assert len(field.built_in) == len(rivals)
    return judged(field, measure(field, [0], effort, lambda jobs: run(content, jobs)))


@pytest.mark.parametrize("id", ANTS)
def test_an_ant_is_judged_by_what_it_does_in_play(id, run):
    keys, verdict = ANTS[id]
    assert judgement(f"ant.{id}", f"[ant.{id}]\n{keys}", ("ant.hungry",), run, effort=1)["verdict"] == verdict


@pytest.mark.parametrize(
    ("title", "mod", "rival", "verdict"),
    [
        ("ant.thrower", "[ant.thrower]\ncost = 1\nthrows-leaves.damage = 9", "ant.hungry", "too strong"),
        (
            "trash.x",
            "[trash.x]\nvalue = 1\nfits = 'harvests'\ngear.harvests.food = 30",
            "trash.living-toad",
            "too strong",
        ),
        ("trash.x", "[trash.x]\nvalue = 1", "trash.optiplex", "weak"),
        ("bee.x", "[bee.x]\narmor = 400\nstings.damage = 9\nimmune.to = ['slow']", "bee.wasp", "too strong"),
    ],
)
def test_a_patch_trash_and_bees_are_judged_too(title, mod, rival, verdict, run):
    assert judgement(title, mod, (rival,), run)["verdict"] == verdict


def test_gear_for_an_ant_that_the_level_lacks_brings_that_ant_along(content):
    field = field_for("trash.digital-watch", LEVEL, content, content)
    assert field.without.level.ants[-1] == "hungry" and [setup.card for setup in field.subject.setups] == ["hungry"]


@pytest.mark.parametrize(
    ("foods", "verdict", "certainty"),
    [
        ([2, 2, 2, 2, 2], "too strong", "sure"),
        ([20, 20, 20, 20, 40], "fair", "fairly sure"),
        ([40, 40, 40, 30, 30], "fair", "not sure"),
        ([40, 40, 39, 38, 40], "weak", "sure"),
    ],
)
def test_the_more_seeds_agree_the_surer_it_is(content, foods, verdict, certainty):
    field = field_for("ant.fire", LEVEL, content, content)
    by_title = {entry.title: [10] * 5 for entry in field.built_in} | {"ant.fire": foods}
    result = judged(field, Amounts([40] * 5, by_title))
    assert (result["verdict"], result["certainty"]) == (verdict, certainty)


def test_the_command_places_it_among_the_built_in_ones(command, write):
    mod = write("[bee.gnat]\narmor = 1\n[colony.x]\ntunnels = 1\nfood = 9\nants = ['thrower']\nwaves = [{ turn = 0 }]")
    done = command("compare", "bee.gnat", "--mod", mod, "--level", "colony.x", "--seeds=1", "--effort=2", "--json")
    result = json.loads(done.stdout)
    assert result["without"]["each"] == [4] and len(result["built_in"]) == len(recess.load().bees)
    assert result["sentence"].startswith(f"Gnat is {result['verdict']} (not sure: it holds on 1 of 1 seed).")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ant.trower"], "ant.thrower"),
        (["colony.full"], "unknown"),
        (["ant.fire", "--level", "yard.bell"], "must be a colony"),
        (["ant.fire", "--level", "colony.endless"], "no endless one"),
    ],
)
def test_what_cannot_be_compared_is_refused(command, arguments, message):
    done = command("compare", *arguments)
    assert done.returncode == 2 and message in done.stderr
