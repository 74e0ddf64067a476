"""Patches that are kept to be applied later: an item's gear, and a status."""

from typing import Any

from recess.components.common.fields import Table
from recess.content.change import is_change

_COUNTS = ("needs", "for-each", "cheaper")


def check_what_it_sets(model: type[Table], patch: dict[str, Any], **required: Any) -> dict[str, Any]:
    """What it changes depends on the insect, as do the `when` and the `of` of what it only adjusts."""
    settled = _without_changes(patch)
    if isinstance(reactions := settled.get("on"), dict):
        settled["on"] = {name: _as_whole(reaction) for name, reaction in reactions.items()}
    model.model_validate(required | settled)
    return patch


def _as_whole(reaction: Any) -> Any:
    return {"when": ["turn"], **reaction} if isinstance(reaction, dict) else reaction


def _without_changes(value: Any) -> Any:
    """To remove a key, or a name from a table, is a change too."""
    if not isinstance(value, dict):
        return value
    kept = {key: _without_changes(item) for key, item in value.items() if item is not None and not is_change(item)}
    return kept | {key: {"of": "food", **kept[key]} for key in _COUNTS if isinstance(kept.get(key), dict)}
