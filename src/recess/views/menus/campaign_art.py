"""A campaign map's painting, and the picture that stands for each level."""

from functools import cache

from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.content.definitions.missions import Campaign
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.yard import Yard
from recess.engine.rng import Rng
from recess.views.colony.scenery import paint_earth
from recess.views.kit.geometry import SCREEN, Point
from recess.views.kit.painting import Painting
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.worlds import WORLD_VIEWS

LEVELS_A_PAGE = 28
_ROWS, _A_CROWD = 4, 9
# For each world but the colony: the ground, the two colours of the trail, and what stands about.
_LANDSCAPES = {
    "yard": ("#7d9f66", ("#9aa574", "#c4b68c"), (("tree", 90), ("hedge", 60), ("boulder", 50), ("weeds", 30))),
    "mountain": ("#4d4668", ("#5e3d36", "#8a6248"), (("crystal", 40), ("mushroom", 34), ("bat", 44), ("boulder", 50))),
}


def spot(index: int, count: int) -> Point:
    """Where a level stands on a page of so many."""
    across = max(5, -(-count // _ROWS))
    row, step = divmod(index, across)
    return 108 + 720 / (across - 1) * (across - 1 - step if row % 2 else step), 166 + 128 * row + 9 * (step % 2)


@cache
def trail(world: str, count: int) -> str:
    painting, (edge, middle) = Painting(SCREEN), ("#7c5445", "#a27a60")
    if world in _LANDSCAPES:
        (ground, (edge, middle), parts), rng = _LANDSCAPES[world], Rng(4)
        painting.rect(SCREEN, ground)
        for index in range(45):
            name, width = rng.pick(parts)
            x, y = 20 + 100 * (index % 9) + rng.below(60), 96 + 128 * (index // 9) + rng.below(16)
            painting.place(f"scenery/{name}", x, y, width, opacity=0.55)
        painting.vignette()
    else:
        paint_earth(painting)
    way = "M-20 166" + "".join("L{} {}".format(*spot(index, count)) for index in range(count))
    painting.stroke(way, edge, 44, inked=4)
    painting.stroke(way, middle, 30)
    return painting.svg()


def emblems(content: Content, campaign: Campaign) -> dict[str, str]:
    """For each level, the first thing that it is the first to bring, or else its most typical."""
    chosen, seen = {}, set[str]()
    for title in campaign.levels:
        novelties, typical = _pictures(content, title)
        chosen[title] = next((picture for picture in novelties if seen and picture not in seen), typical)
        seen.update(novelties)
    return chosen


def _pictures(content: Content, title: str) -> tuple[list[str], str]:
    level, usual = content.level(title), part(WORLD_VIEWS[title.partition(".")[0]].emblem)
    if isinstance(level, Colony):
        ants = level.hand or level.ants
        return [portrait(content, "bee", wave.bee) for wave in level.waves], portrait(
            content, "ant", ants[-1]
        ) if ants else usual
    if isinstance(level, Yard):
        teacher = content.teachers[level.teacher]
        features = (
            ("mine", level.mines),
            ("whistle", level.patrol),
            ("subject", teacher.traits),
            ("swap", level.legs > 1),
        )
        people = [portrait(content, "classmate", id) for id in level.classmates]
        items = [portrait(content, "trash", id) for id in level.legend.values()]
        icons = [part(f"icons/{icon}") for icon, present in features if present]
        return [*people, portrait(content, "teacher", level.teacher), *icons, *items], part(
            "icons/bell"
        ) if level.bell else usual
    pyramid = level.pyramid if isinstance(level, Mountain) else None
    if pyramid is None:
        return [usual], usual
    icons = ["icons/echo", *["icons/stench"] * bool(pyramid.wumpuses), *["icons/flag"] * (not pyramid.gentle)]
    return list(map(part, icons)), part("bodies/wumpus" if pyramid.wumpuses >= _A_CROWD else "icons/mountain")
