"""JSON Schema for editors. It describes a file, where any table may be a patch, so only a wave has required keys."""

from typing import Any

from recess.components.colony.aim import UNLIMITED
from recess.content.definitions import KINDS
from recess.content.definitions.base import ModHeader
from recess.content.definitions.look import part_names
from recess.content.loader import entry_shape
from recess.content.reading.mod_index import HEADER
from recess.content.shapes import Shape, shape_of

Schema = dict[str, Any]


def json_schema() -> Schema:
    kinds = {
        kind: {"type": "object", "description": shape.description, "additionalProperties": _schema(shape)}
        for kind, shape in ((kind, entry_shape(kind)) for kind in KINDS)
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Recess mod",
        **_object({HEADER: _schema(shape_of(ModHeader)), **kinds}),
    }


def _schema(shape: Shape, *, in_list: bool = False) -> Schema:
    ways = [_plain(shape, in_list), *_other_spellings(shape), *([] if in_list else _changes(shape))]
    if shape.removable:
        ways.append({"type": "boolean"} if shape.is_trait else {"const": False})
    notes: Schema = {"description": shape.description} if shape.description else {}
    if isinstance(shape.default, int | str | tuple):
        notes["default"] = shape.default
    return notes | (ways[0] if len(ways) == 1 else {"anyOf": ways})


def _plain(shape: Shape, in_list: bool) -> Schema:
    match shape.form:
        case "table":
            keys = {key: _schema(inner, in_list=in_list) for key, inner in shape.keys.items()}
            required = [key for key, inner in shape.keys.items() if inner.required and in_list]
            return _object(keys) | ({"required": required} if required else {})
        case "mapping":
            return {"type": "object", "additionalProperties": _schema(shape.inner(""))}
        case "list":
            item = _schema(shape.inner(""), in_list=True)
            pair = {"minItems": 2, "maxItems": 2} if shape.written in ("reach", "range") else {}
            ends = {"anyOf": [item, {"const": UNLIMITED}]} if shape.written == "reach" else item
            return {"type": "array", "items": ends, **pair}
        case "number":
            return {"type": "integer", "minimum": shape.low, "maximum": shape.high}
        case "choice":
            return {"enum": list(shape.choices)}
        case "id" if shape.names in part_names():
            files = [{"type": "string", "pattern": r"\."}] if shape.names == "body" else []
            return {"anyOf": [{"enum": list(part_names()[shape.names])}, *files]}
    return {"type": "boolean" if shape.form == "flag" else "string"}


def _other_spellings(shape: Shape) -> list[Schema]:
    if shape.written == "range":
        return [_plain(shape.inner(""), True)]
    return [{"type": "string"}] if shape.written in ("look", "borrowed") else []


def _changes(shape: Shape) -> list[Schema]:
    if shape.form == "number" or shape.written == "range":
        return [_object({"add": {"type": "integer"}, "times": {"type": "number"}})]
    if shape.form == "list" and shape.written != "reach":
        return [_object(dict.fromkeys(("add", "remove"), _plain(shape, True)))]
    return []


def _object(keys: Schema) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}
