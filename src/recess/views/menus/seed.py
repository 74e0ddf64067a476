"""Choosing the seed of the next game, so that one can be shared or played again."""

from functools import partial

from recess.views.kit.geometry import Box
from recess.views.kit.keys import key_name
from recess.views.kit.palette import GOLD, MUTED, PLUM, WELL
from recess.views.kit.ui import Ui
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame
from recess.views.shell.menu import FOOT, Menu

_MOST_DIGITS = 9


class SeededMenu(Menu):
    """A menu that starts games."""

    seed: int | None = None

    def paint(self, ui: Ui) -> None:
        super().paint(ui)
        ui.button(
            "Seed",
            FOOT._replace(left=FOOT.left + 172, width=250),
            lambda: self.window.push(SeedDialog(self)),
            label=f"Seed: {'any' if self.seed is None else self.seed}",
            icon="dice",
            color=PLUM if self.seed is None else GOLD,
            tip="The same seed gives the same game.",
        )


class SeedDialog(Dialog):
    def __init__(self, menu: SeededMenu) -> None:
        super().__init__(menu.window, "Use it")
        self._menu, self._digits = menu, "" if menu.seed is None else str(menu.seed)

    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Seed", 440, 380)
        display = Box(box.left + 30, box.top + 80, 310, 60)
        ui.canvas.panel(display, WELL, rim="none")
        ui.canvas.text(self._digits or "any", display.x, display.y, 34, GOLD if self._digits else MUTED)
        ui.button("Delete", display._replace(left=display.right + 8, width=62), self._delete, label="", icon="back")
        for index, digit in enumerate("1234567890"):
            ui.button(digit, Box(box.left + 30, box.top + 154, 380, 124).cell(index, 5, 2), partial(self._type, digit))
        choices = [Choice("Use it", lambda: self._use(self._digits)), Choice("Any seed", partial(self._use, ""))]
        paint_choices(ui, Box(box.left + 30, box.bottom - 82, 380, 56), choices)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        name = key_name(symbol)
        if name == "BACKSPACE":
            self._delete()
        elif name.isdigit() and len(name) == 1:
            self._type(name)
        else:
            super().on_key_press(symbol, modifiers)
        return True

    def _type(self, digit: str) -> None:
        self._digits = (self._digits + digit)[:_MOST_DIGITS]

    def _delete(self) -> None:
        self._digits = self._digits[:-1]

    def _use(self, digits: str) -> None:
        self._menu.seed = int(digits) if digits else None
        self.back()
