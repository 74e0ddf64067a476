"""What the yard's screen tells of each kind of trash."""

from collections.abc import Callable
from functools import cache, partial

from recess.content.catalog import Content
from recess.content.words.gear_summary import Role, gear_role, gear_summary
from recess.views.kit.canvas import Canvas
from recess.views.kit.palette import INK, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval

_PLATE = oval(WHITE, 1, INK, 1)
_ICONS = {
    Role.DAMAGE: "blast",
    Role.TARGETS: "storm",
    Role.REACH: "arrow",
    Role.SPEED: "inspired",
    Role.SLOWING: "slow",
    Role.STATUS: "trick",
    Role.ARMOR: "armor",
    Role.HEALING: "heart",
    Role.FOOD: "food",
    Role.CHEAPER: "money",
    Role.DEATH: "skull",
    Role.OWNED: "chest",
    Role.OTHER: "wrench",
}


class TrashGuide:
    """Gear is told of only where the trash is kept."""

    def __init__(self, content: Content, sentences: Callable[[str], list[str]], *, tells_of_gear: bool) -> None:
        self.tells_of_gear = tells_of_gear
        self.sentences = sentences
        self.summary = cache(partial(gear_summary, content))
        self._content = content
        self._role = cache(partial(gear_role, content))

    def name(self, kind: str) -> str:
        return self._content.trash[kind].name

    def picture(self, kind: str) -> str:
        return portrait(self._content, "trash", kind)

    def paint_gear_badge(self, canvas: Canvas, kind: str, x: float, y: float, size: float) -> None:
        if self.tells_of_gear and (role := self._role(kind)):
            canvas.picture(_PLATE, x, y, size)
            canvas.icon(_ICONS[role], x, y, size * 0.82)
