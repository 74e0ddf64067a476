"""A colony's own patches, which hold only while it is played."""

from typing import Any

from recess.components.common.layers import ANT, BEE
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.content.stored_patches import with_patch


def as_played_in(level: Colony, content: Content) -> Content:
    patches = {ANT: dict(level.ant_patches or {}), BEE: dict(level.bee_patches or {})}
    if level.recharge:
        for card in (*(level.hand or level.ants or ()), *(level.draw.every_card if level.draw else ())):
            patches[ANT][card] = card_patch(level, content, card)
    if not any(patches.values()):
        return content
    patched = {}
    for side, by_id in patches.items():
        plain = content.insects(side)
        patched[side] = {id: with_patch(content, side, plain[id], patch) for id, patch in by_id.items() if id in plain}
    return content.with_definitions(patched)


def card_patch(level: Colony, content: Content, card: str) -> dict[str, Any]:
    """For an ant that the level offers."""
    patch = (level.ant_patches or {}).get(card, {})
    if level.recharge and not content.ants[card].recharge:
        return {"recharge": level.recharge, **patch}
    return patch
