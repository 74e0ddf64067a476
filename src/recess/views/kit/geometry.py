import math
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.left + self.width and self.top <= y < self.top + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def joined(self, other: "Box") -> "Box":
        """The smallest that holds both."""
        left = min(self.left, other.left)
        top = min(self.top, other.top)
        return Box(left, top, max(self.right, other.right) - left, max(self.bottom, other.bottom) - top)

    def cell(self, index: int, columns: int, rows: int = 1, gap: float = 10) -> "Box":
        """One of a grid of equal boxes that fills this one, in reading order."""
        row, column = divmod(index, columns)
        width = (self.width + gap) / columns
        height = (self.height + gap) / rows
        return Box(self.left + column * width, self.top + row * height, width - gap, height - gap)


SCREEN = Box(0, 0, 1280, 720)
ARROWS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def between(start: Point, end: Point, part: float, arc: float = 0) -> Point:
    """So far along a line, or along an arc of this height."""
    x = start[0] + (end[0] - start[0]) * part
    y = start[1] + (end[1] - start[1]) * part
    return x, y - arc * hump(part)


def from_middle(index: int, count: int) -> float:
    """In a row of so many, how many places one is from the middle."""
    return index - (count - 1) / 2


def hump(part: float) -> float:
    """Up from 0 to 1, and down again."""
    return 4 * part * (1 - part)


def nearest_toward(arrow: str, origin: Point, points: list[Point]) -> int | None:
    """The index of the point that an arrow key most likely means."""
    right, down = ARROWS[arrow]

    def cost(point: Point) -> float:
        x, y = point[0] - origin[0], point[1] - origin[1]
        ahead = x * right + y * down
        aside = abs(x * down + y * right)
        return ahead + 2.5 * aside if ahead > 1 else math.inf

    costs = [cost(point) for point in points]
    cheapest = min(costs, default=math.inf)
    return costs.index(cheapest) if cheapest < math.inf else None
