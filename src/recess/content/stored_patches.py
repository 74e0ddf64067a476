"""Applying the patch of a status, a level or a twist. Nobody can refuse one, so it does as much as it can."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeVar, cast

from recess.content.catalog import Content
from recess.content.definitions import KINDS
from recess.content.definitions.base import Definition
from recess.content.definitions.insects import Insect
from recess.content.problems import BadRequest, Report
from recess.content.reading.source import Entry, Source
from recess.content.resolve import Draft, Resolver
from recess.content.shapes import Shape, shape_of
from recess.content.tidy import Tidier
from recess.content.validate import validated

D = TypeVar("D", bound=Definition)


def with_status(content: Content, side: str, insect: Insect, status: str) -> Insect:
    return with_patch(content, side, insect, content.statuses[status].patch or {})


def with_patch(content: Content, kind: str, definition: D, patch: Mapping[str, Any]) -> D:
    for piece in pieces(patch):
        with suppress(BadRequest):
            definition = with_piece(content, kind, definition, piece)
    return definition


def pieces(patch: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Each key by itself, and each reaction. `attacks` is last, so that it reaches an attack that the patch gives."""
    for key in sorted(patch, key=lambda key: key == "attacks"):
        if key == "on" and patch[key]:
            yield from ({key: {name: reaction}} for name, reaction in patch[key].items())
        else:
            yield {key: patch[key]}


def with_piece(content: Content, kind: str, definition: D, piece: dict[str, Any]) -> D:
    """Raises `BadRequest` if it cannot fit."""
    report = Report()
    shape = shape_of(KINDS[kind])
    entry = Entry(Source("", len(content.mod_index.mods)), kind, definition.name, piece)
    Tidier(content.definitions, report).tidy(entry, shape)
    report.stop_on_errors(BadRequest)
    draft = Resolver(content.mod_index, report).patched(Draft((), definition.model_dump(mode="json")), entry)
    draft.values = _within_limits(draft.values, shape)
    patched = validated(KINDS[kind], draft, report)
    report.stop_on_errors(BadRequest)
    return cast(D, patched)


def _within_limits(value: Any, shape: Shape) -> Any:
    if isinstance(value, dict) and shape.form in ("table", "mapping"):
        return {key: _within_limits(item, shape.inner(key)) for key, item in value.items()}
    if isinstance(value, list) and shape.written in ("reach", "spread"):
        near, far = (_within_limits(end, shape.inner("")) for end in value)
        return [near, max(near, far)] if type(near) is type(far) is int else [near, far]
    if type(value) is int and shape.low is not None and shape.high is not None:
        return max(shape.low, min(shape.high, value))
    return value
