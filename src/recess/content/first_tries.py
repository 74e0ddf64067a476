"""The words that people try first, from `resources/first-tries.toml`, and what this game calls those things."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

import tomli

from recess.content.shapes import Shape
from recess.paths import RESOURCES
from recess.text import quoted, slug

_MOST_OFFERED = 3


def advice_for(what: str, word: str, known: Collection[str]) -> str | None:
    """`what` is "key", "kind" or "value". Only what exists is offered; keys that have shapes are looked into."""
    word = slug(word)
    groups = [group for group in _first_tries().get(what, ()) if word in group["tried"]]
    meant = [target for group in groups for target in group["meant"]]
    offers = [target for target in meant if _exists(target, known)]
    if not offers and what == "key":
        below = (f"{table}.{target}" for target in (*meant, word) for table in _tables(known))
        offers = [target for target in below if _exists(target, known)]
    if not offers:
        return None
    *others, last = map(quoted, list(dict.fromkeys(offers))[:_MOST_OFFERED])
    question = f"did you mean {', '.join(others)} or {last}?" if others else f"did you mean {last}?"
    examples = [group["example"] for group in groups if "example" in group and group["meant"][0] in offers]
    return f"{question} For example: {examples[0]}" if examples else question


def _exists(path: str, known: Collection[str]) -> bool:
    key, _, rest = path.partition(".")
    if key not in known or not rest:
        return key in known
    shape = known[key] if isinstance(known, Mapping) else None
    return isinstance(shape, Shape) and _exists(rest, shape.keys)


def _tables(known: Collection[str]) -> list[str]:
    """In the order in which to look into them."""
    tables = dict.fromkeys([*_first_tries()["likeliest-tables"], *known])
    return [table for table in tables if table not in _first_tries()["never-looked-into"]]


@cache
def _first_tries() -> dict[str, Any]:
    return tomli.loads((RESOURCES / "first-tries.toml").read_text("utf-8"))
