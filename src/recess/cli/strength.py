"""The `compare` command."""

import json
from functools import partial
from typing import Annotated

import typer

from recess.cli.options import AsJson, Mods, load_and_warn
from recess.cli.parallel import on_all_cores
from recess.content.loader import load
from recess.modding.strength import words
from recess.modding.strength.entries import field_for
from recess.modding.strength.measuring import measure, reading_for
from recess.modding.strength.scales import scale_for
from recess.modding.strength.verdict import judged
from recess.terminal.output import print_lines


def compare(
    title: Annotated[str, typer.Argument(metavar="KIND.ID", help="An ant, a bee or a piece of trash.")],
    mod: Mods = None,
    level: Annotated[str, typer.Option(help="The colony to try it in.")] = "colony.proving-ground",
    seeds: Annotated[int, typer.Option(min=1, max=1000, help="How many to play. More are surer.")] = 5,
    seed: Annotated[int, typer.Option(help="The first of them.")] = 0,
    effort: Annotated[int, typer.Option(min=1, max=10_000, help="The planner's, as a percentage.")] = 100,
    as_json: AsJson = False,
) -> None:
    """Say whether an ant, a bee or a piece of trash is weak, fair or too strong."""
    content = load_and_warn(mod)
    unmodded = load()
    field = field_for(title, level, content, unmodded)
    run = partial(on_all_cores, reading_for, mods=mod or (), content=content, label="Playing")
    judgement = judged(field, measure(field, range(seed, seed + seeds), effort / 100, run))
    scale = scale_for(field.without.level)
    level = ".".join(content.find(level))
    sentence = " ".join([words.sentence(judgement, scale), *words.remarks(field.subject.title, content, unmodded)])
    if as_json:
        facts = {"level": level, "seed": seed, "seeds": seeds, "unit": scale.unit, "sentence": sentence}
        print_lines([json.dumps({**facts, **judgement})])
    else:
        heading = f"{scale.heading} {level}, on average and by seed:"
        print_lines([heading, *words.table(judgement), "", sentence])
