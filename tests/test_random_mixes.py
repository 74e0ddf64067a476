"""Random mixes of every component, built from the same shapes that validate a mod, and played to the end."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

import recess
from recess.content.definitions import KINDS
from recess.content.shapes import shape_of
from recess.modding.show import toml_value
from tests.drawn import loaded

SEEDED = settings(max_examples=120, derandomize=True, deadline=None, database=None)


def some_value(rng, shape):
    if shape.written == "reach":
        near, far = sorted(rng.choices(range(-3, 5), k=2))
        return [near, rng.choice([far, far, "unlimited"])]
    match shape.form:
        case "table":
            return {
                key: some_value(rng, inner)
                for key, inner in shape.keys.items()
                if rng.random() < 0.4 and inner.form != "id"
            }
        case "list":
            return [some_value(rng, shape.item) for _ in range(rng.randrange(3))]
        case "number":
            return rng.randint(max(shape.low, -60), 4)
        case "choice":
            return rng.choice(shape.choices)
    return rng.random() < 0.5


def mixes(rng, kind, count, **stats):
    toml = ""
    for number in range(count):
        table = {key: rng.randint(*ends) for key, ends in stats.items()}
        for key, shape in shape_of(KINDS[kind]).keys.items():
            if shape.is_trait and rng.random() < 0.3:
                table[key] = some_value(rng, shape) if rng.random() < 0.8 else False
        if splits := table.pop("splits", None) is not None and number and {"into": f"m{rng.randrange(number)}"}:
            table["splits"] = splits
        toml += f"[{kind}.m{number}]\n" + "".join(f"{key} = {toml_value(value)}\n" for key, value in table.items())
    return toml


def check_colony(game):
    state = game.state()
    assert state["food"] >= 0
    assert all(0 < insect["armor"] <= insect["full_armor"] for insect in state["ants"] + state["bees"])
    places = [(ant["tunnel"], ant["place"], "container" in ant["marks"]) for ant in state["ants"]]
    assert len(set(places)) == len(places)
    wet = [ant for ant in state["ants"] if state["map"][ant["tunnel"]][ant["place"]] == "~"]
    assert all(game.content.ants[ant["kind"]].watersafe for ant in wet)


@SEEDED
@given(st.integers(0, 2**32))
def test_any_mix_of_ants_and_bees_plays_to_an_end(seed):
    rng = random.Random(seed)
    waves = [{"turn": rng.randrange(6), "count": rng.randint(1, 3), "bee": f"m{rng.randrange(4)}"} for _ in range(4)]
    level = (
        f"[colony.x]\ntunnels = 2\nlength = 5\nmoat = {rng.choice([0, 3])}\nfood = 40\nwaves = {toml_value(waves)}\n"
    )
    level += "ants = ['m0', 'm1', 'm2', 'm3', 'm4']\n"
    toml = mixes(rng, "ant", 5, cost=(0, 5), armor=(1, 4)) + mixes(rng, "bee", 4, armor=(1, 6)) + level
    game = recess.Game(loaded(toml), "colony.x", seed)
    while not game.outcome and game.turn < 25:
        game.apply("end" if rng.random() < 0.3 else rng.choice(game.moves()))
        check_colony(game)
    twin = game.clone()
    twin._restore(game._snapshot())
    while not game.outcome:
        assert twin.apply("end") == game.apply("end")
    assert game.turn <= 506


@settings(SEEDED, max_examples=40)
@given(st.integers(0, 2**32))
def test_any_mix_of_trash_keeps_a_classmate_in_bounds(seed):
    rng = random.Random(seed)
    level = (
        "[yard.x]\nsize = 6\nbuilding = 2\nlitter = 60\nclassmates = ['ralph', 'possum']\ntrash = ['m0', 'm1', 'm2']"
    )
    game = recess.Game(loaded(mixes(rng, "trash", 3, value=(0, 9)) + level), "yard.x", seed)
    while not game.outcome:
        game.apply(rng.choice(game.moves()))
        for classmate in game.state()["classmates"]:
            assert len(classmate["pockets"]) <= classmate["capacity"]
            assert classmate["iq"] >= 1 and 25 <= classmate["speed"] <= 400
