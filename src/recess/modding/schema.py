"""JSON Schema for editors. It describes a file, where any table may be a patch, so only a wave has required keys."""

from typing import Any

from recess.components import traits_of
from recess.components.colony.attack import EveryAttack
from recess.components.colony.counts import ForEach, Needs
from recess.components.colony.effects import AMOUNT_WORDS
from recess.components.colony.reach import UNLIMITED
from recess.components.colony.reactions import Reaction
from recess.components.colony.spreading import Jumps, Push, Splash
from recess.components.common.fields import Table
from recess.content.attachments import is_attachment, shipped_names
from recess.content.definitions import KINDS
from recess.content.definitions.base import ModHeader
from recess.content.definitions.look import Look
from recess.content.definitions.staging import Sounds
from recess.content.loader import entry_shape
from recess.content.reading.tables import HEADER
from recess.content.shapes import Shape, shape_of

Schema = dict[str, Any]

_TRAITS = dict.fromkeys(trait for kind in KINDS for trait in traits_of(kind))
_SHARED: tuple[type[Table], ...] = (*_TRAITS, Reaction, EveryAttack, Needs, ForEach, Jumps, Splash, Push, Sounds, Look)
"""These turn up so often that each is written once."""


def json_schema() -> Schema:
    keys = {HEADER: _schema(shape_of(ModHeader))}
    for kind in KINDS:
        shape = entry_shape(kind)
        keys[kind] = {"type": "object", "description": shape.description, "additionalProperties": _schema(shape)}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Recess mod", **_object(keys)}
    return schema | {"definitions": {model.__name__: _table(shape_of(model), in_list=False) for model in _SHARED}}


def _schema(shape: Shape, *, in_list: bool = False) -> Schema:
    ways = [_plain(shape, in_list), *_other_spellings(shape)]
    if not in_list:
        ways += _changes(shape)
    if shape.removable and shape.is_trait:
        ways.append({"type": "boolean"})
    elif shape.removable:
        ways.append({"const": False})

    notes: Schema = {}
    if shape.description:
        notes["description"] = shape.description
    if isinstance(shape.default, int | str | tuple):
        notes["default"] = shape.default
    if len(ways) == 1:
        return notes | ways[0]
    return notes | {"anyOf": ways}


def _plain(shape: Shape, in_list: bool) -> Schema:
    match shape.form:
        case "table" if shape.model and shape.model in _SHARED:
            return {"allOf": [{"$ref": f"#/definitions/{shape.model.__name__}"}]}
        case "table":
            return _table(shape, in_list)
        case "mapping":
            return {"type": "object", "additionalProperties": _schema(shape.inner(""))}
        case "list":
            return _list(shape)
        case "number":
            return {"type": "integer", "minimum": shape.low, "maximum": shape.high}
        case "choice":
            return {"enum": list(shape.choices)}
        case "id" if is_attachment(shape.names):
            return _attachment(shape.names)
        case "flag":
            return {"type": "boolean"}
    return {"type": "string"}


def _table(shape: Shape, in_list: bool) -> Schema:
    schema = _object({key: _schema(inner, in_list=in_list) for key, inner in shape.keys.items()})
    required = [key for key, inner in shape.keys.items() if inner.required]
    if in_list and required:
        schema["required"] = required
    return schema


def _list(shape: Shape) -> Schema:
    item = _schema(shape.inner(""), in_list=True)
    if shape.written in ("reach", "spread"):
        item = {"anyOf": [item, {"const": UNLIMITED}]}
    schema: Schema = {"type": "array", "items": item}
    if shape.written in ("reach", "spread", "range"):
        schema |= {"minItems": 2, "maxItems": 2}
    return schema


def _attachment(kind: str) -> Schema:
    file = {"type": "string", "pattern": r"\."}
    names = shipped_names()[kind]
    return {"anyOf": [{"enum": list(names)}, file]} if names else file


def _other_spellings(shape: Shape) -> list[Schema]:
    if shape.written in ("range", "several"):
        return [_plain(shape.inner(""), in_list=True)]
    if shape.written in ("spread", "same"):
        return [{"enum": [UNLIMITED] if shape.written == "spread" else list(AMOUNT_WORDS)}]
    return [{"type": "string"}] if shape.written in ("look", "borrowed") else []


def _changes(shape: Shape) -> list[Schema]:
    if shape.form == "number" or shape.written in ("range", "reach", "spread"):
        return [_object({"add": {"type": "integer"}, "times": {"type": "number"}})]
    if shape.form == "list":
        return [_object(dict.fromkeys(("add", "remove"), _plain(shape, in_list=True)))]
    return []


def _object(keys: Schema) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}
