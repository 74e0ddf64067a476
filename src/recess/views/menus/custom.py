"""A level mixed to taste. Each dial is an override, as `--set` would give."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from recess.content.catalog import Content
from recess.content.definitions.pyramid import ROOMS_A_WUMPUS, sizes
from recess.content.problems import ContentError
from recess.game import Game
from recess.saves.session import Session
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import LEAF
from recess.views.kit.ui import Ui
from recess.views.menus.seed import SeededMenu
from recess.views.shell.menu import BODY, FOOT
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session

CUSTOM_WORLDS = ("colony", "yard", "mountain")
_BELL = {"revealed": True, "bell": 60, "legs": 2, "iq": 20}
_FEWEST_ROOMS = 15
_LADDER = ("random", "nearest", "value", "planner")


@dataclass
class Dial:
    name: str
    key: str
    """Without one, each value is a table of overrides."""
    options: list[tuple[str, Any]]
    """What each is called, and its value."""
    chosen: int = 0

    @property
    def value(self) -> Any:
        return self.options[self.chosen][1]

    def turn(self, by: int) -> None:
        self.chosen += by


def _numbers(name: str, key: str, values: tuple[int, ...], usual: int, unit: str = "") -> Dial:
    return Dial(name, key, [(f"{value}{unit}", value) for value in values], values.index(usual))


def dials_for(content: Content, world: str) -> list[Dial]:
    if world == "colony":
        hives = [(content.level(title).name, title.partition(".")[2]) for title in content.free_levels(world)]
        water = [("none", 0), *((f"1 place in {moat}", moat) for moat in (5, 4, 3, 2)), ("nearly all", 1)]
        rosters = [("the classic ones", content.level(content.titles((world,))[0]).model_dump()["ants"])]
        return [
            _numbers("Tunnels", "tunnels", tuple(range(1, 11)), 3),
            _numbers("Length", "length", (3, 4, 5, 6, 8, 10, 12, 16, 20, 30), 8),
            Dial("Water", "moat", water),
            _numbers("Food", "food", (0, 2, 4, 6, 10, 20, 50, 100, 500), 10),
            Dial("Hive", "waves", hives),
            Dial("Ants", "ants", [*rosters, ("all", list(content.ants))]),
        ]
    if world == "yard":
        people = [(classmate.name, id) for id, classmate in content.classmates.items()]
        rivals = [
            Dial(f"Rival {seat}", "classmates", [("nobody", None), *people], 2 * (seat == 1)) for seat in (1, 2, 3)
        ]
        return [
            _numbers("Size", "size", (8, 10, 12, 16, 20, 30, 40, 60), 20),
            _numbers("Litter", "litter", (1, 2, 5, 10, 20, 40), 5, "%"),
            Dial("Rules", "", [("classic", {}), ("beat the bell", _BELL), ("two players", _BELL | {"players": 2})]),
            Dial("Rivals play", "rivals", [("their own way", False), *((bot, bot) for bot in _LADDER)]),
            Dial("You", "classmates", people),
            *rivals,
        ]
    shapes = [(children, rooms) for children in (2, 3) for rooms in sizes(children) if rooms >= _FEWEST_ROOMS]
    pyramids = [(f"{rooms} rooms, {children} ways", (children, rooms)) for children, rooms in shapes]
    crowds = [("a few", 10), ("the usual", 6), ("a crowd", ROOMS_A_WUMPUS)]
    return [Dial("Size", "", pyramids, shapes.index((2, 36))), Dial("Wumpuses", "", crowds, 1)]


def overrides_for(world: str, dials: list[Dial]) -> dict[str, Any]:
    if world == "mountain":
        (children, rooms), rooms_each = (dial.value for dial in dials)
        return {"hunter": "logic", "pyramid": {"children": children, "rooms": rooms, "wumpuses": rooms // rooms_each}}
    overrides: dict[str, Any] = {"map": False}
    for dial in dials:
        overrides |= {dial.key: dial.value} if dial.key else dial.value
    if seats := [dial.value for dial in dials if dial.key == "classmates" and dial.value]:
        overrides["classmates"] = seats
    return overrides


class CustomScreen(SeededMenu):
    heading = "Custom game"

    def __init__(self, window: RecessWindow, world: str, seed: int | None) -> None:
        super().__init__(window)
        self.world, self.seed, self.focus = world, seed, "Start"
        self.content_changed()

    def content_changed(self) -> None:
        self.dials = dials_for(self.window.content, self.world)

    def paint_body(self, ui: Ui) -> None:
        column = Box(SCREEN.x - 310, BODY.top + 20, 620, 460)
        for index, dial in enumerate(self.dials):
            less = partial(dial.turn, -1) if dial.chosen else None
            more = partial(dial.turn, 1) if dial.chosen < len(dial.options) - 1 else None
            ui.stepper(
                dial.name, column.cell(index, 1, max(7, len(self.dials))), dial.options[dial.chosen][0], less, more
            )
        ui.button("Start", Box.around(FOOT.x, FOOT.y, 240, FOOT.height), self._start, icon="play", color=LEAF)

    def _start(self) -> None:
        content = self.window.content
        overrides = {"name": self.heading, **overrides_for(self.world, self.dials)}
        try:
            game = Game(content, content.titles((self.world,))[0], self.seed, overrides)
        except ContentError as error:
            self.window.notices.say(error.problems[0].message.partition(": ")[2], warns=True)
        else:
            open_session(self.window, Session(game))
