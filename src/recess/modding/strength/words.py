"""A judgement as a table and a sentence."""

from collections.abc import Iterator

from recess.components.common.layers import BEE, TRASH
from recess.content.catalog import Content
from recess.modding.strength.scales import MOST, Scale
from recess.modding.strength.verdict import Judgement, Rung
from recess.text import counted, listed, shortened

_WIDEST_NAME = 30


def table(judgement: Judgement) -> Iterator[str]:
    subject = judgement["subject"]
    rungs = sorted([*judgement["built_in"], subject, judgement["without"]], key=lambda rung: rung["mean"])
    names = [shortened(rung["name"], _WIDEST_NAME) for rung in rungs]
    width = max(map(len, names))
    for rung, name in zip(rungs, names, strict=True):
        mark = ">" if rung is subject else " "
        each = " ".join(f"{amount:3}" for amount in rung["each"][:12])
        yield f"{mark} {name:{width}}  {rung['mean']:5.1f}  {rung.get('verdict', ''):10}  {each}"


def sentence(judgement: Judgement, scale: Scale) -> str:
    subject = judgement["subject"]
    needs = [f"{_amount(subject)} {scale.unit} with it", f"{_amount(judgement['without'])} without"]
    if judgement["built_in"]:
        strongest = judgement["built_in"][0]
        needs.append(f"{_amount(strongest)} with the strongest built-in one, {strongest['name']}")
    seeds = counted(len(subject["each"]), "seed")
    agreement = f"{judgement['certainty']}: it holds on {judgement['agreeing']} of {seeds}"
    return f"{subject['name']} is {judgement['verdict']} ({agreement}). {scale.claim} {listed(needs)}."


def remarks(title: str, content: Content, unmodded: Content) -> Iterator[str]:
    """What the scale does not show."""
    kind, _, id = title.partition(".")
    if kind == BEE:
        yield "One was added to each turn that has bees, so more means a stronger bee."
    if kind == TRASH:
        values = [trash.value for trash in unmodded.trash.values()]
        value = content.trash[id].value
        yield f"That is as gear. In the yard it is worth {value}, and built-in trash {min(values)} to {max(values)}."


def _amount(rung: Rung) -> str:
    return f"over {MOST - 1}" if rung["mean"] >= MOST else f"{rung['mean']:.1f}"
