"""The usual slips in a reaction."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from recess.components.colony.effects import EXCESS, SAME
from recess.components.colony.reactions import OTHERS, WATCHED, Reaction
from recess.content.problems import KeyPath, Problem
from recess.content.resolve import Draft

_WITH_AN_OTHER = {*OTHERS, *WATCHED}
_WITH_AN_OPPONENT = {"other-attacks", "other-hurt", "other-dies"}
_WITH_AN_ATTACK = {"attacks", "hurt", "kills", "dies", "resists", *_WITH_AN_OPPONENT}
_WITH_AN_AMOUNT = {
    SAME: {"healed", *_WITH_AN_ATTACK},
    EXCESS: {"kills", "dies", "other-dies"},
}
_ABOUT_THE_OWNER = {"food", "hearts", "becomes", "dies", "spawns", "ground"}
_AIM_KEYS = {"reach", "tunnels", "side", "pick", "only", "except", "with-armor"}


def why_idle(reaction: Reaction, written: Mapping[str, Any]) -> str | None:
    """The rest of a sentence about it. `written` is its table, to tell a default from a choice."""
    when = set(reaction.when)
    if not reaction.does_something:
        return "does nothing; give it damage, or another effect"
    if not (reaction.chance and reaction.below):
        return "never runs: its chance or its below is 0"
    if when == {"arrives"} and reaction.after:
        return 'never runs: it is not ready when it arrives; for a delay, use when = "turn" with uses = 1'
    if reaction.target == "other" and when.isdisjoint(_WITH_AN_OTHER):
        return f'never runs: with when = "{reaction.when[0]}" there is no other; leave target out, and the aim chooses'
    if reaction.target == "opponent" and when.isdisjoint(_WITH_AN_OPPONENT):
        return 'never runs: only one whom it watches fight has an opponent; use target = "other"'
    if reaction.by and when.isdisjoint(_WITH_AN_ATTACK):
        return f'never runs: with when = "{reaction.when[0]}" there is no attack for by to test'
    if reaction.each_one and when.isdisjoint(_WITH_AN_OTHER):
        return f'does not use each-one: with when = "{reaction.when[0]}" there is no other'
    for word, occasions in _WITH_AN_AMOUNT.items():
        if word in (written.get("damage"), written.get("heal")) and when.isdisjoint(occasions):
            return f'has no hit to take the "{word}" from; give it a number'
    if reaction.target == "places" and reaction.is_for_the_living:
        return "is aimed at places, where only spawns, ground and food land; leave target out to hit who is there"
    if reaction.target == "self" and when == {"dies"} and reaction.is_for_the_living and not reaction.revives:
        return "is aimed at itself, and it is dead; leave target out, and give it a reach"
    if not reaction.looks_around and not {"reach", "tunnels"}.isdisjoint(written):
        return f'does not use its reach beside target = "{reaction.target}"; leave target out, or use splash'
    if "count" in written and not reaction.spawns:
        return "spawns nothing, so count has no effect; up-to is the number of targets"
    return _why_misaimed(reaction, written) if reaction.target is None else None


def _why_misaimed(reaction: Reaction, written: Mapping[str, Any]) -> str | None:
    if (
        written.keys().isdisjoint(("side", "only"))
        and not reaction.does_damage
        and reaction.effects <= {"heal", "cures", "readies"}
    ):
        return 'helps its enemies; give it side = "friends" or target = "self", or say so with side = "enemies"'
    is_about_the_owner = not reaction.does_damage and reaction.effects <= _ABOUT_THE_OWNER
    if is_about_the_owner and _AIM_KEYS.isdisjoint(written):
        return 'runs only with an enemy in its own place; give it target = "self", or say so with reach = [0, 0]'
    return None


def idle_in_a_patch(draft: Draft, key: str) -> Iterator[Problem]:
    """The whole reactions of an item's gear, or of a status."""
    for name, written in ((draft.values.get(key) or {}).get("on") or {}).items():
        with suppress(ValidationError):
            reaction = Reaction.model_validate(written)
            if reason := why_idle(reaction, written) or (key == "patch" and _why_idle_in_a_status(reaction, written)):
                path: KeyPath = (key, "on", name)
                yield draft.problem(path, f"on.{name} {reason}", warning=True)


def _why_idle_in_a_status(reaction: Reaction, written: Mapping[str, Any]) -> str | None:
    if reaction.when == ("arrives",):
        return 'never runs: its bearer has arrived already; use when = "turn" with uses = 1'
    if reaction.when == ("turn",) and reaction.target is None and _AIM_KEYS.isdisjoint(written):
        return 'hits the enemies in its bearer\'s place; give it target = "self", or say so with reach = [0, 0]'
    return None
