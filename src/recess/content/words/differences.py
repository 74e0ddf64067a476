"""How one ant differs from another, in words. Only an ability that is new gets its whole sentence."""

from collections.abc import Iterator
from typing import Any

from recess.components.colony.pacing import Pacing
from recess.components.colony.reach import EVERYWHERE
from recess.components.common.fields import Table, toml_name
from recess.components.common.trait import Trait
from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.words.changes import as_sentence, key_phrase
from recess.content.words.patches import Reading, piece_sentence


def differences(before: Ant, after: Ant, content: Content | None = None) -> list[str]:
    """Abilities first, and then numbers. With `content`, statuses and insects go by their names."""
    sentences = list(_ability_sentences(before, after, content))
    if before.tags != after.tags:
        sentences.append(piece_sentence({"tags": list(after.tags)}, content))
    if before.recharge != after.recharge:
        sentences.append(piece_sentence({"recharge": _changed_number(before.recharge, after.recharge)}, content))
    gains = {"armor": after.armor - before.armor, "cost": after.cost - before.cost}
    if numbers := [key_phrase(key, {"add": gain}) for key, gain in gains.items() if gain]:
        sentences.append(as_sentence(", ".join(numbers)))
    return sentences


def abilities_of(ant: Ant) -> dict[str, Trait]:
    """By key, which for a reaction is `on.NAME`."""
    reactions = {f"on.{name}": reaction for name, reaction in (ant.on or {}).items()}
    return {**{trait.name: trait for trait in ant.traits}, **reactions}


def patch_between(before: Table, after: Table) -> dict[str, Any]:
    """The keys that make one ability into the other, as additions wherever that reads better."""
    written = after.model_dump(mode="json")
    patch = {}
    for name in type(after).model_fields:
        old = getattr(before, name)
        new = getattr(after, name)
        key = toml_name(name)
        if old == new:
            continue
        if type(old) is type(new) is int and name not in Pacing.model_fields:
            patch[key] = _changed_number(old, new)
        elif name == "reach" and old[0] == new[0] and EVERYWHERE[1] not in (old[1], new[1]):
            patch[key] = {"add": new[1] - old[1]}
        else:  # A key that has gone back to its default is not written.
            patch[key] = written.get(key, list(new) if isinstance(new, tuple) else new)
    return patch


def _changed_number(old: int, new: int) -> int | dict[str, int]:
    return {"add": new - old} if old and new else new


def _ability_sentences(before: Ant, after: Ant, content: Content | None) -> Iterator[str]:
    old = abilities_of(before)
    new = abilities_of(after)
    for key, ability in new.items():
        if key not in old:
            yield piece_sentence(_piece(key, ability.model_dump(mode="json")), content, Reading.NEW)
        elif patch := patch_between(old[key], ability):
            yield piece_sentence(_piece(key, patch), content, Reading.CHANGED)
    for key, ability in old.items():
        if key not in new:
            yield ability.lacking or f"No longer: {ability.sentence()}"


def _piece(key: str, table: dict[str, Any]) -> dict[str, Any]:
    outer, _, reaction = key.partition(".")
    return {outer: {reaction: table} if reaction else table}
