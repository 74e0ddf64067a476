"""A level mixed to taste. Each dial is an override, as `--set` would give."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from recess.content.catalog import Content
from recess.content.problems import ContentError
from recess.game import Game
from recess.saves.session import Session
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import LEAF
from recess.views.kit.ui import Ui
from recess.views.menus.menu import BODY, FOOT, Menu
from recess.views.window import RecessWindow
from recess.views.worlds import open_session

CUSTOM_WORLDS = ("colony", "yard")
_BELL = {"revealed": True, "bell": 60, "legs": 2, "iq": 20}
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
    raise LookupError(world)


class CustomScreen(Menu):
    heading = "Custom game"

    def __init__(self, window: RecessWindow, world: str) -> None:
        super().__init__(window)
        self.world, self.focus = world, "Start"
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
        overrides: dict[str, Any] = {"name": self.heading, "map": False}
        for dial in self.dials:
            overrides |= {dial.key: dial.value} if dial.key else dial.value
        if seats := [dial.value for dial in self.dials if dial.key == "classmates" and dial.value]:
            overrides["classmates"] = seats
        try:
            game = Game(content, content.titles((self.world,))[0], overrides=overrides)
        except ContentError as error:
            self.window.notices.say(error.problems[0].message.partition(": ")[2], warns=True)
        else:
            open_session(self.window, Session(game))
