"""Lists that are too long to show at once."""

import math
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class ListPage(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int
    """Counted from 0."""
    pages: int


def page_of(items: Sequence[T], number: int, per_page: int) -> ListPage[T]:
    """After the last page comes the first."""
    pages = max(1, math.ceil(len(items) / per_page))
    number %= pages
    first = number * per_page
    return ListPage(items[first : first + per_page], number, pages)


def cut_short(items: Sequence[T], places: int) -> tuple[Sequence[T], Sequence[T]]:
    """Those to show, and the rest. If not all fit, the last place is kept free to count the rest."""
    shown = len(items) if len(items) <= places else places - 1
    return items[:shown], items[shown:]
