import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import tomli

import recess
from recess.bots import bot_for, usual_bot
from recess.content.definitions import KINDS
from recess.content.export import as_table
from recess.content.shapes import shape_of
from recess.modding.reference import reference
from recess.modding.review import reviews
from recess.modding.schema import json_schema
from recess.modding.show import show
from recess.testing import load_mod

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted(ROOT.glob("examples/*"))
SNIPPETS = [
    pytest.param(toml, id=f"{page.name}-{number}")
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
    for number, toml in enumerate(re.findall(r"```toml\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
]


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft7Validator(json_schema())


def test_the_reference_is_not_stale():
    """Renew it with: recess schema --markdown > docs/reference.md"""
    assert (ROOT / "docs" / "reference.md").read_text("utf-8") == reference()


@pytest.mark.parametrize("toml", SNIPPETS)
def test_every_example_in_the_docs_loads_and_fits_the_schema(toml, tmp_path, validator):
    """The files that it names are those of the example with pictures and sounds."""
    shutil.copytree(ROOT / "examples" / "moon-base", tmp_path / "mod", copy_function=shutil.copyfile)
    mod = tmp_path / "mod" / "mod.toml"
    mod.write_text(toml, "utf-8")
    assert load_mod(mod).warnings == ()
    validator.validate(tomli.loads(toml))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_an_example_mod_is_clean_and_its_level_can_be_played(path):
    content = recess.load(path)
    assert not content.warnings and not reviews(content)[0].warnings
    front_page = path / "mod.toml" if path.is_dir() else path
    game = recess.Game(content, re.search(r"recess play (\S+)", front_page.read_text("utf-8"))[1], seed=1)
    while not game.outcome:
        game.apply(bot_for(game, usual_bot(game)).choose(game))
    assert game.turn > 1


def test_the_schema_accepts_the_game_and_refuses_mistakes(validator):
    validator.check_schema(json_schema())
    for path in (*ROOT.glob("examples/**/*.toml"), *ROOT.glob("content/*.toml")):
        validator.validate(tomli.loads(path.read_text("utf-8")))
    for wrong in ("[ant.a]\narmour = 1", "[bee.a]\nharvests = true", "[ant.a]\ncost = -1", "[ant.a]\nlook.hat = 'x'"):
        assert not validator.is_valid(tomli.loads(wrong))


def test_what_show_prints_loads_as_the_same_definition(content):
    titles = content.titles(tuple(KINDS))
    copies = load_mod("\n".join("\n".join(show(content, title)).replace("]", "-copy]", 1) for title in titles))
    for title in titles:
        kind, id = title.split(".")
        assert as_table(copies.definitions[kind][f"{id}-copy"]) == as_table(content.ready(kind, id))


def test_show_says_where_each_value_came_from(write):
    lines = show(recess.load(write("[ant.scuba]\n\ncost = { add = 1 }\n[ant.x]\nlike = 'scuba'")), "ant.x")
    origins = {line.split(" = ")[0]: line.partition("  # ")[2] for line in lines}
    assert re.fullmatch(
        r"content/ants.toml:\d+ \(from ant.scuba\), then .*mod.toml:3 \(from ant.scuba\)", origins["cost"]
    )
    assert origins["armor"] == "default"


@pytest.mark.parametrize("id", ["trower", "throwwer", "thrawer", "thorwer"])
def test_a_new_id_one_letter_from_an_old_one_is_warned_of(id):
    (warning,) = reviews(load_mod(f"[ant.{id}]\ncost = 1\n[ant.throw]\ncost = 1"))[0].warnings
    assert 'one letter from "thrower"' in warning.message


def test_a_review_tells_adding_from_patching_and_warns_of_a_clash(write):
    mods = [write("[ant.pebble]\nlike = 'wall'\n[ant.fire]\ncost = 1", f"{name}.toml") for name in "ab"]
    first, second = reviews(recess.load(*mods))
    assert (first.titles_by_verb, first.warnings) == ({"adds": ["ant.pebble"], "patches": ["ant.fire"]}, [])
    assert "a.toml adds the same id" in second.warnings[0].message


def test_every_built_in_ant_bee_and_item_has_a_look_of_its_own(content):
    looks = [thing.portrait for kind in ("ant", "bee", "trash") for thing in content.things(kind).values()]
    assert len({look.model_copy(update={"color": None}) for look in looks}) == len(looks)


def test_every_ability_describes_itself():
    traits = {shape.model for model in KINDS.values() for shape in shape_of(model).keys.values() if shape.is_trait}
    assert all(trait.model_construct(into="mite").describe() for trait in traits)
