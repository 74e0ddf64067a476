"""Challenges and prompts, as `state()` gives them in every world."""

from collections.abc import Container, Mapping, Sequence

from recess.content.definitions.missions import Tip
from recess.engine.contents import Clock
from recess.state.common import ChallengeState, TipState


def challenge_state(
    text: str, used: Mapping[str, int], limits: Mapping[str, int | None], floors: Container[str] = ()
) -> ChallengeState:
    """A limit of None is no limit, and `floors` are those to reach, not to keep to."""
    counts = {key: [used[key], limit] for key, limit in limits.items() if limit is not None}
    excess = 0
    for key, (count, limit) in counts.items():
        miss = limit - count if key in floors else count - limit
        excess += max(0, miss)
    return {"text": text, "counts": counts, "excess": excess}


def tip_state(tips: Sequence[Tip], clock: Clock) -> TipState | None:
    begun = [tip for tip in tips if tip.turn <= clock.turn]
    if clock.outcome or not begun:
        return None
    latest = max(begun, key=lambda tip: tip.turn)
    return {"say": latest.say} if latest.say else None
