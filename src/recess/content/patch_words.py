"""A stored patch, and the statuses and ground that a thing names, in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from recess.components.colony.tags import all_in_words, in_words
from recess.components.common.layers import GROUND, STATUS
from recess.components.common.trait import Trait
from recess.content.catalog import Content
from recess.content.change import is_change
from recess.content.definitions.base import Definition
from recess.content.definitions.insects import AntWithTraits, InsectWithTraits
from recess.content.definitions.statuses import Status
from recess.content.definitions.terrain import Ground
from recess.content.definitions.things import Thing
from recess.content.references import references
from recess.content.shapes import Shape, shape_of
from recess.content.status_patches import pieces
from recess.text import counted

_MOST_EXPLAINED = 8


def status_sentences(status: Status) -> list[str]:
    """What it does, and for how long."""
    return [*patch_sentences(status.patch or {}), _lasting(status)]


def patch_sentences(patch: Mapping[str, Any]) -> list[str]:
    return [_sentence(piece) for piece in pieces(patch)]


def explained(content: Content, thing: Thing) -> list[str]:
    """Its abilities, and then the words that they use."""
    return [*thing.abilities(), *glossary(content, thing)]


def glossary(content: Content, *definitions: Definition) -> list[str]:
    """A line for each status that they give and each ground that they lay, and for those that these bring in turn."""
    lines: list[str] = []
    named = list(definitions)
    for definition in named:  # The list is its own queue.
        for term in _terms_of(content, definition):
            if term not in named and len(lines) < _MOST_EXPLAINED and (sentences := _meaning(term)):
                named.append(term)
                lines.append(f"{term.name}: {' '.join(sentences)}")
    return lines


def status_effects(status: Status) -> list[str]:
    """One without a patch has only its description to say what it means."""
    return patch_sentences(status.patch or {}) or ([status.description] if status.description else [])


def _terms_of(content: Content, definition: Definition) -> Iterator[Status | Ground]:
    table = definition.model_dump(mode="json")
    for kind, id in references(table, shape_of(type(definition)), "", skip=("cures", "deploys")):
        if kind == STATUS:
            yield content.statuses[id]
        elif kind == GROUND:
            yield content.grounds[id]


def _meaning(term: Status | Ground) -> list[str]:
    if isinstance(term, Ground):
        return term.abilities()
    return [*status_effects(term), _lasting(term)]


def _lasting(status: Status) -> str:
    lasts = f"Lasts {counted(status.turns, 'turn')}" if status.turns else "Lasts for good"
    stacks = f", and adds up to {status.stacks} times" if status.stacks > 1 else ""
    return f"{lasts}{stacks}."


def _sentence(piece: dict[str, Any]) -> str:
    ((key, value),) = piece.items()
    shape = {**shape_of(AntWithTraits).keys, **shape_of(InsectWithTraits).keys}[key]
    subject = {"on": "reactions"}.get(key, in_words([key]))
    if key == "on" and value:
        ((name, value),) = value.items()
        shape = shape.inner(name)
        subject = in_words([name])
    if value is None:
        lacking = getattr(shape.model, "lacking", "")
        return lacking or f"Loses its {subject}{'' if key in ('on', 'attacks') else ' ability'}."
    if not isinstance(value, dict) or is_change(value):
        return f"{subject.capitalize()} {_describe_value(value)}."
    if whole := _as_a_whole(value, shape):
        return whole.sentence()
    return f"{subject.capitalize()}: {', '.join(_describe_keys(value))}."


def _as_a_whole(table: dict[str, Any], shape: Shape) -> Trait | None:
    """As one who lacked the ability would get it, unless the patch changes what is there."""
    if shape.model is None or not issubclass(shape.model, Trait):
        return None
    try:
        return shape.model.model_validate(table)
    except ValidationError:
        return None


def _describe_keys(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict) and not is_change(value):
            yield f"{in_words([key])} ({', '.join(_describe_keys(value))})"
        else:
            yield f"{in_words([key])} {_describe_value(value)}".strip()


def _describe_value(value: Any) -> str:
    if is_change(value):
        return " ".join(_describe_change(value))
    if isinstance(value, list):
        is_a_span = any(isinstance(item, int) for item in value)
        words = list(map(str, value))
        return " to ".join(words) if is_a_span else all_in_words(words) or "none"
    if value is None or isinstance(value, bool):
        return "" if value else "off"
    return in_words([value]) if isinstance(value, str) else str(value)


def _describe_change(change: dict[str, Any]) -> Iterator[str]:
    if "times" in change:
        yield f"\N{MULTIPLICATION SIGN}{change['times']}"
    if isinstance(change.get("add"), int):
        yield f"{change['add']:+}"
    elif change.get("add"):
        yield f"also {_describe_value(change['add'])}"
    if change.get("remove"):
        yield f"no longer {_describe_value(change['remove'])}"
