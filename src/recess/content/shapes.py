"""What TOML may say where, read off the models. Tidying, patching, the schema and the manual all follow this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from recess.components.colony.attack import Attack
from recess.components.colony.splits import OWN_KIND
from recess.components.common.fields import Names, PatchOf, Table, Written, toml_name
from recess.components.common.trait import Trait

Form = Literal["table", "mapping", "list", "number", "flag", "text", "id", "choice"]
_NOT_PATCHED = ("name", "description", "look", "sound", "sounds")


@dataclass(frozen=True)
class Shape:
    form: Form
    model: type[Table] | None = None
    keys: Mapping[str, "Shape"] = field(default_factory=dict)
    item: "Shape | None" = None
    """Of a list or a mapping."""
    choices: tuple[str, ...] = ()
    names: str = ""
    """The kind that an id belongs to, or that a patch is for."""
    low: int | None = None
    high: int | None = None
    written: str = ""
    """Another way to write it: a `range` as one number, a `reach` or a `spread` with an unlimited end,
    `several` as just one, an amount as the `same`, a `look` as a file name,
    a `borrowed` list as the id of its owner, or a `roster` left out to mean everything. A `patch` is a table whose
    changes are kept for later, and the keys of a `named` table may be spelt like ids."""
    removable: bool = False
    required: bool = False
    default: Any = None
    description: str = ""

    @property
    def is_trait(self) -> bool:
        return self.model is not None and issubclass(self.model, Trait)

    @property
    def is_attack(self) -> bool:
        return self.model is not None and issubclass(self.model, Attack)

    def inner(self, key: str) -> "Shape":
        return self.item or self.keys[key]


@cache
def shape_of(model: type[Table]) -> Shape:
    keys = {}
    for name, info in model.model_fields.items():
        default = None if info.is_required() else info.default
        keys[toml_name(name)] = replace(
            _annotated(_shape(info.annotation), info.metadata),
            required=info.is_required(),
            default=default,
            description=_description(model, name),
        )
    return Shape("table", model, keys, description=" ".join((model.__doc__ or "").split()))


def _description(model: type[Table], name: str) -> str:
    """A subclass that changes only a default keeps the description."""
    fields = (base.model_fields.get(name) for base in model.__mro__ if issubclass(base, Table))
    return next((info.description for info in fields if info and info.description), "")


def _shape(annotation: Any) -> Shape:
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Annotated and isinstance(arguments[1], PatchOf):
        patch = arguments[1]
        keys = _keys_of_patched(patch.kind, patch.model)
        return Shape(
            "table",
            keys={key: keys[key] for key in keys if key not in (*_NOT_PATCHED, *patch.fixed)},
            names=patch.kind,
            written="patch",
        )
    if origin is Annotated:
        return _annotated(_shape(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        return replace(_shape(next(each for each in arguments if each is not NoneType)), removable=True)
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is tuple:
        return Shape("list", item=_shape(arguments[0]))
    if origin is dict:
        return Shape("mapping", item=replace(_shape(arguments[1]), removable=True))
    if issubclass(annotation, Table):
        return shape_of(annotation)
    forms: dict[type, Form] = {int: "number", bool: "flag", str: "text"}
    return Shape(forms[annotation])


@cache
def _keys_of_patched(kind: str, model: type[Table]) -> Mapping[str, Shape]:
    """A patch that is kept for later has no other definition at hand to borrow from."""
    keys = _naming(kind, shape_of(model)).keys
    return {key: replace(shape, written="") if shape.written == "borrowed" else shape for key, shape in keys.items()}


def _naming(kind: str, shape: Shape) -> Shape:
    """With the kind spelt out where a key names one of its owner's own."""
    if not shape.keys and shape.names != OWN_KIND:
        return shape
    keys = {key: _naming(kind, inner) for key, inner in shape.keys.items()}
    names = kind if shape.names == OWN_KIND else shape.names
    return replace(shape, keys=keys, names=names)


def _annotated(shape: Shape, marks: Any) -> Shape:
    for mark in marks:
        if isinstance(mark, FieldInfo):
            shape = _annotated(shape, mark.metadata)
        elif isinstance(mark, Names):
            shape = replace(shape, form="id", names=mark.kind)
        elif isinstance(mark, Written):
            shape = replace(shape, written=mark.form)
        else:
            shape = replace(shape, low=getattr(mark, "ge", shape.low), high=getattr(mark, "le", shape.high))
    return shape
