"""Choosing the seed of the next game, so that one can be shared or played again."""

from collections.abc import Callable
from functools import partial

from recess.views.kit.geometry import Box
from recess.views.kit.key_press import KeyPress
from recess.views.kit.palette import GOLD, MUTED, PLUM, WELL
from recess.views.kit.ui import Ui
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame
from recess.views.shell.menu import FOOT, Menu
from recess.views.shell.window import RecessWindow

_MOST_DIGITS = 9


class SeededMenu(Menu):
    """A menu that starts games."""

    seed: int | None = None

    def paint(self, ui: Ui) -> None:
        super().paint(ui)
        ui.button(
            "Seed",
            FOOT._replace(left=FOOT.left + 172, width=250),
            self._ask_for_seed,
            label="Seed: any" if self.seed is None else f"Seed: {self.seed}",
            icon="dice",
            color=PLUM if self.seed is None else GOLD,
            tip="The same seed gives the same game.",
        )

    def _ask_for_seed(self) -> None:
        self.window.push(SeedDialog(self.window, self.seed, self._set_seed))

    def _set_seed(self, seed: int | None) -> None:
        self.seed = seed


class SeedDialog(Dialog):
    def __init__(self, window: RecessWindow, seed: int | None, set_seed: Callable[[int | None], None]) -> None:
        super().__init__(window, "Use it")
        self._digits = "" if seed is None else str(seed)
        self._set_seed = set_seed

    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Seed", 440, 380)
        display = Box(box.left + 30, box.top + 80, 310, 60)
        ui.canvas.panel(display, WELL, rim="none")
        ui.canvas.text(self._digits or "any", display.x, display.y, 34, GOLD if self._digits else MUTED)
        ui.button("Delete", display._replace(left=display.right + 8, width=62), self._delete, label="", icon="back")
        keypad = Box(box.left + 30, box.top + 154, 380, 124)
        for index, digit in enumerate("1234567890"):
            ui.button(digit, keypad.cell(index, 5, 2), partial(self._type, digit))
        typed = int(self._digits) if self._digits else None
        choices = [Choice("Use it", partial(self._use, typed)), Choice("Any seed", partial(self._use, None))]
        paint_choices(ui, Box(box.left + 30, box.bottom - 82, 380, 56), choices)

    def press_key(self, key: KeyPress) -> None:
        if key.name == "BACKSPACE":
            self._delete()
        elif key.name.isdigit() and len(key.name) == 1:
            self._type(key.name)
        else:
            super().press_key(key)

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:_MOST_DIGITS]

    def _delete(self) -> None:
        self._digits = self._digits[:-1]

    def _use(self, seed: int | None) -> None:
        self._set_seed(seed)
        self.back()
