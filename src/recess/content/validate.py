"""From a draft to a definition, or to messages that a modder can act on."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from recess.components.colony.aim import Targets
from recess.components.colony.counts import OfAHit
from recess.components.colony.effects import AMOUNT_WORDS
from recess.components.colony.pacing import Pacing
from recess.components.common.fields import Table
from recess.content.change import Change
from recess.content.first_tries import advice_for
from recess.content.problems import Faults, KeyPath, Report
from recess.content.resolve import Draft
from recess.content.shapes import Shape, shape_of
from recess.text import nearest_match, quoted, shortened, suggestion

T = TypeVar("T", bound=Table)

_WANTED = {
    "int_type": "a whole number",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "tuple_type": "a list in square brackets",
    "dict_type": "a table in braces",
}


def validated(
    model: type[T], draft: Draft, report: Report, older: Sequence[str] = (), *, partial: bool = False, **defaults: Any
) -> T | None:
    """`older` are the ids that an incomplete definition may have been meant to patch."""
    _build_checks(model)
    try:
        return model.model_validate(defaults | draft.values)
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            if partial and error["type"] in ("missing", "value_error"):
                continue
            for path, message in _explain(error, shape_of(model)):
                entry = draft.blame(path)
                if error["type"] == "missing" and len(path) == 1 and entry.id not in older:
                    message += _patch_suggestion(entry.id, older)
                report.add(entry.problem(path, message))
        return None


def _build_checks(model: type[Table]) -> None:
    """From the inside out. Otherwise pydantic builds those of a table again for each kind that can hold it."""
    if not model.__pydantic_complete__:
        for shape in shape_of(model).keys.values():
            if inner := (shape.item or shape).model:
                _build_checks(inner)
        model.model_rebuild()


def _patch_suggestion(id: str, older: Sequence[str]) -> str:
    if nearest := nearest_match(id, older, cutoff=0.8):
        return f' Or did you mean to patch "{nearest}"?'
    return (
        " If this is a patch, the mod that it patches is missing: load that too, and name it in requires under [mod]."
    )


def _explain(error: ErrorDetails, shape: Shape) -> Iterator[tuple[KeyPath, str]]:
    path = error["loc"]
    context = error.get("ctx", {})
    given = _shown(error["input"])
    for part in path:
        shape = shape.inner(str(part))
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    subject = f"each item of {key}" if path and isinstance(path[-1], int) else key
    match error["type"]:
        case "value_error" if isinstance(context["error"], Faults):
            yield from (((*path, *below), message) for below, message in context["error"].faults)
        case "value_error":
            yield path, f"{key} {context['error']}"
        case "too_short":
            if not error["input"]:  # Otherwise its items were wrong, and each has its own message.
                yield path, f"{key} is empty; list at least one"
        case "int_type" if shape.written == "same":
            yield path, f"{key} must be a whole number, {' or '.join(map(quoted, AMOUNT_WORDS))}, not {given}"
        case "missing" if shape.choices:
            yield path, f'"{key}" is missing; add it, with one of {", ".join(shape.choices)}'
        case "missing":
            yield path, f'"{key}" is missing; add it. {shape.description}'
        case "greater_than_equal":
            yield path, f"{subject} must be at least {context['ge']:,}, not {given}"
        case "less_than_equal":
            yield path, f"{subject} must be at most {context['le']:,}, not {given}"
        case "literal_error" if key == "of" and error["input"] in get_args(OfAHit):
            yield path, f"of cannot be {given} here, only in for-each; choose from {', '.join(shape.choices)}"
        case "tuple_type" if shape.written == "several":
            yield path, f"{key} must be a word in quotes, or a list of them, not {given}. {shape.description}"
        case "literal_error":
            word = str(error["input"])
            advice = advice_for("value", word, shape.choices) or suggestion(word, shape.choices)
            yield path, f"{key} cannot be {given}; {advice}"
        case "model_type":
            wanted = f"a table such as {{ {_likeliest_key(shape, error['input'])} = ... }}" if shape.keys else "true"
            if shape.removable:
                wanted += " or false"
            yield path, f"{subject} must be {wanted}, not {given}"
        case other:
            yield path, f"{subject} must be {_WANTED.get(other, 'something else')}, not {given}"


def _likeliest_key(shape: Shape, given: Any) -> str:
    """The one that was given as a word, or else the first that says what it does rather than whom or when."""
    shared = {*shape_of(Targets).keys, *shape_of(Pacing).keys}
    own = [key for key in shape.keys if key not in shared]
    return given if isinstance(given, str) and given in shape.keys else [*own, *shape.keys][0]


def _shown(value: Any) -> str:
    if isinstance(value, bool) or value is None:
        return "true" if value else "false"
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict | Change):
        return "a table"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a number that large"
    return shortened(str(value))
