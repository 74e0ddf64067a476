"""Challenges and prompts, as `state()` gives them in every world."""

from collections.abc import Mapping, Sequence

from recess.content.definitions.missions import Tip
from recess.engine.scene import Clock
from recess.engine.snapshot import Json


def challenge_state(text: str, used: Mapping[str, int], limits: Mapping[str, int | None]) -> Json:
    """It is met while `excess` is 0. A limit of None is no limit."""
    counts = {key: [used[key], limit] for key, limit in limits.items() if limit is not None}
    return {"text": text, "counts": counts, "excess": sum(max(0, count - limit) for count, limit in counts.values())}


def tip_state(tips: Sequence[Tip], clock: Clock) -> Json | None:
    latest = max((tip for tip in tips if tip.turn <= clock.turn), key=lambda tip: tip.turn, default=None)
    return {"say": latest.say} if latest and latest.say and not clock.outcome else None
