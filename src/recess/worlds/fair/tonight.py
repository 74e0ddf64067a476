"""A night, as it is shown beforehand."""

from collections import Counter

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony, Wave
from recess.state.fair import CrowdState, TonightState


def tonight_state(content: Content, night: Colony) -> TonightState:
    crowds: Counter[tuple[str, int]] = Counter()
    for wave in night.waves:
        crowds[wave.bee, armor_of(content, wave)] += wave.count
    bees: list[CrowdState] = [{"kind": kind, "armor": armor, "count": count} for (kind, armor), count in crowds.items()]
    return {"name": night.name, "description": night.description, "map": list(night.rows), "bees": bees}


def armor_of(content: Content, wave: Wave) -> int:
    """Of each of its bees."""
    return wave.armor or content.bees[wave.bee].armor
