"""A stored patch, and the statuses and ground that a thing names, in plain words."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import Any

from pydantic import ValidationError

from recess.components.colony.resists import Resists
from recess.components.colony.tags import all_in_words
from recess.components.common.layers import GROUND, STATUS
from recess.components.common.trait import Trait
from recess.content.catalog import Content
from recess.content.definitions.base import Definition
from recess.content.definitions.insects import AntWithTraits, BeeWithTraits
from recess.content.definitions.statuses import Status
from recess.content.definitions.terrain import Ground
from recess.content.definitions.things import Thing
from recess.content.references import references
from recess.content.shapes import Shape, shape_of
from recess.content.stored_patches import pieces
from recess.content.words.changes import (
    amount_added,
    amount_resisted,
    as_sentence,
    change_sentence,
    key_phrase,
    noun_for,
)
from recess.content.words.naming import with_names
from recess.text import counted

_MOST_EXPLAINED = 8


class Reading(Enum):
    """Whether a table of a patch brings an ability, or changes one that is there."""

    NEW = auto()
    CHANGED = auto()
    EITHER = auto()
    """Its bearer is not known, so its keys decide."""


def status_sentences(status: Status, content: Content | None = None) -> list[str]:
    """What it does, and for how long."""
    return [*patch_sentences(status.patch or {}, content), _lasting(status)]


def patch_sentences(patch: Mapping[str, Any], content: Content | None = None) -> list[str]:
    """With `content`, statuses, insects and ground go by their names."""
    return [piece_sentence(piece, content) for piece in pieces(patch)]


def explained(content: Content, thing: Thing) -> list[str]:
    """Its abilities, and then the words that they use."""
    return [*thing.abilities(), *glossary(content, thing)]


def glossary(content: Content, *definitions: Definition) -> list[str]:
    """A line for each status that they give and each ground that they lay, and for those that these bring in turn."""
    lines: list[str] = []
    named = list(definitions)
    for definition in named:  # The list is its own queue.
        for term in _terms_of(content, definition):
            if term not in named and len(lines) < _MOST_EXPLAINED and (sentences := _meaning(content, term)):
                named.append(term)
                lines.append(f"{term.name}: {' '.join(sentences)}")
    return lines


def status_effects(status: Status, content: Content) -> list[str]:
    """One without a patch has only its description to say what it means."""
    return patch_sentences(status.patch or {}, content) or ([status.description] if status.description else [])


def _terms_of(content: Content, definition: Definition) -> Iterator[Status | Ground]:
    table = definition.model_dump(mode="json")
    for kind, id in references(table, shape_of(type(definition)), "", skip=("cures", "deploys")):
        if kind == STATUS:
            yield content.statuses[id]
        elif kind == GROUND:
            yield content.grounds[id]


def _meaning(content: Content, term: Status | Ground) -> list[str]:
    if isinstance(term, Ground):
        return term.abilities()
    return [*status_effects(term, content), _lasting(term)]


def _lasting(status: Status) -> str:
    lasts = f"Lasts {counted(status.turns, 'turn')}" if status.turns else "Lasts for good"
    stacks = f", and adds up to {status.stacks} times" if status.stacks > 1 else ""
    return f"{lasts}{stacks}."


def piece_sentence(piece: dict[str, Any], content: Content | None, reading: Reading = Reading.EITHER) -> str:
    """For one of a patch's `pieces`."""
    ((key, value),) = named_piece(piece, content).items()
    shape = shape_of_key(key)
    if key == "on" and value:
        ((key, value),) = value.items()
        shape = shape.inner(key)
    if value is None:
        return getattr(shape.model, "lacking", "") or f"Loses its {noun_for(key)}."
    if shape.model is None:
        return _plain_sentence(key, value)
    whole = _as_a_whole(value, shape) if _reads_as_new(value, shape, reading) else None
    return whole.sentence() if whole else change_sentence(key, value, shape)


def named_piece(piece: dict[str, Any], content: Content | None) -> dict[str, Any]:
    if content is None:
        return piece
    return {key: with_names(content, value, shape_of_key(key)) for key, value in piece.items()}


def shape_of_key(key: str) -> Shape:
    """Of an insect of either side."""
    return {**shape_of(AntWithTraits).keys, **shape_of(BeeWithTraits).keys}[key]


def _plain_sentence(key: str, value: Any) -> str:
    if key == "tags" and isinstance(value, list):
        return f"Is one of the {all_in_words(value)}." if value else "Is in no group."
    if key == "cost" and isinstance(value, int):
        return f"Costs {value} food."
    if key == "armor" and isinstance(value, int):
        return f"Has {value} armor."
    if key == "recharge" and isinstance(value, int):
        return f"Its card recharges in {counted(value, 'turn')}." if value else "Its card needs no recharging."
    if key == "recharge" and amount_added(value):
        return f"Its card {key_phrase(key, value)}."
    return as_sentence(key_phrase(key, value))


def _reads_as_new(table: dict[str, Any], shape: Shape, reading: Reading) -> bool:
    if reading is Reading.CHANGED or (shape.model is Resists and amount_resisted(table)):
        return False
    # The whole sentence of an attack tells its damage, which such a patch leaves as it finds it.
    adjusts_an_attack = shape.is_attack and table and table.keys().isdisjoint(("damage", "when"))
    return reading is Reading.NEW or not adjusts_an_attack


def _as_a_whole(table: dict[str, Any], shape: Shape) -> Trait | None:
    """As one who lacked the ability would get it, unless the patch changes what is there."""
    if shape.model is None or not issubclass(shape.model, Trait):
        return None
    try:
        return shape.model.model_validate(table)
    except ValidationError:
        return None
