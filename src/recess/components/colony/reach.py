"""The pairs of numbers that say how far something goes, and those in words."""

import math
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from recess.components.common.fields import LARGEST, Signed, Written
from recess.text import counted

UNLIMITED = "unlimited"
HERE = (0, 0)
EVERYWHERE = (-LARGEST, LARGEST)
_NEIGHBOURS = {(-1, -1): "just above it", (1, 1): "just below it", (-1, 1): "in its place, or just above or below"}


def _as_numbers(reach: Any) -> Any:
    if not isinstance(reach, list | tuple) or len(reach) != 2:
        raise ValueError(f'must be [near, far], such as [0, 3] or [4, "{UNLIMITED}"]')
    endless = (UNLIMITED, math.inf, -math.inf)
    return [limit if end in endless else end for end, limit in zip(reach, (-LARGEST, LARGEST), strict=True)]


def _near_first(reach: tuple[int, int]) -> tuple[int, int]:
    if reach[0] > reach[1]:
        raise ValueError(f"must give the nearer end first: [{reach[1]}, {reach[0]}]")
    return reach


_Ends = Annotated[
    tuple[Signed, Signed],
    BeforeValidator(_as_numbers),
    AfterValidator(_near_first),
    PlainSerializer(lambda reach: [UNLIMITED if abs(end) == LARGEST else end for end in reach]),
]
Reach = Annotated[_Ends, Written("reach")]
"""A patch that changes it moves its far end."""
Spread = Annotated[_Ends, Written("spread")]
"""A patch that changes it moves both ends outward."""


def describe_area(reach: tuple[int, int], tunnels: tuple[int, int]) -> str:
    if tunnels == HERE:
        return _describe_reach(reach)
    if reach == EVERYWHERE:
        return "on the board" if tunnels == reach else f"in {_describe_tunnels(tunnels)}"
    if reach == HERE and tunnels in _NEIGHBOURS:
        return _NEIGHBOURS[tunnels]
    along = "level with it" if reach == HERE else _describe_reach(reach)
    return f"{along} in {_describe_tunnels(tunnels)}"


def _describe_reach(reach: tuple[int, int]) -> str:
    near, far = reach
    if near == far == 0:
        return "in its place"
    if near == -far:
        return "in its tunnel" if far == LARGEST else f"within {counted(far, 'place')}"
    if near < 0 < far:
        return f"{_span(0, -near)} behind or {_span(0, far)} ahead"
    return f"{_span(near, far)} ahead" if near >= 0 else f"{_span(-far, -near)} behind"


def _describe_tunnels(tunnels: tuple[int, int]) -> str:
    first, last = tunnels
    if tunnels == EVERYWHERE:
        return "any tunnel"
    if first == -last:
        return f"its own tunnel and {last} on either side"
    if first < 0 < last:
        return f"tunnels {_span(0, -first, 'step')} up or {_span(0, last, 'step')} down"
    tunnel = "the tunnel" if first == last else "tunnels"
    if first >= 0:
        return f"{tunnel} {_span(first, last, 'step')} down"
    return f"{tunnel} {_span(-last, -first, 'step')} up"


def _span(near: int, far: int, unit: str = "place") -> str:
    if far == LARGEST:
        return f"{near} or more {unit}s" if near else "anywhere"
    return counted(far, unit) if near == far else f"{near} to {far} {unit}s"
