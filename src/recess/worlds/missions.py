"""Challenges and prompts, as `state()` gives them in every world."""

from collections.abc import Container, Mapping, Sequence

from recess.content.definitions.missions import Tip
from recess.engine.scene import Clock
from recess.engine.snapshot import Json


def challenge_state(
    text: str, used: Mapping[str, int], limits: Mapping[str, int | None], floors: Container[str] = ()
) -> Json:
    """It is met while `excess` is 0. A limit of None is no limit, and `floors` are those to reach, not to keep to."""
    counts = {key: [used[key], limit] for key, limit in limits.items() if limit is not None}
    misses = (limit - count if key in floors else count - limit for key, (count, limit) in counts.items())
    return {"text": text, "counts": counts, "excess": sum(max(0, miss) for miss in misses)}


def tip_state(tips: Sequence[Tip], clock: Clock) -> Json | None:
    latest = max((tip for tip in tips if tip.turn <= clock.turn), key=lambda tip: tip.turn, default=None)
    return {"say": latest.say} if latest and latest.say and not clock.outcome else None
