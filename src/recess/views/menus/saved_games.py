import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, MUTED, PANEL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.menus.resume import open_file
from recess.views.shell.menu import BODY, Menu
from recess.views.worlds import WORLD_VIEWS

_ROWS = 7


class SavedGamesScreen(Menu):
    heading = "Saved games"

    def on_show_view(self) -> None:
        self.files = self.window.profile.saves()
        self._summary = cache(self._read)

    def paint_body(self, ui: Ui) -> None:
        canvas = ui.canvas
        if not self.files:
            canvas.text("Every game is saved here after each move. There are none yet.", BODY.x, BODY.y, 22)
        for index, file in enumerate(self.paged(ui, self.files, _ROWS)):
            box, (emblem, name, standing, over) = BODY.cell(index, 1, _ROWS, gap=8), self._summary(file)
            canvas.panel(box, PANEL)
            canvas.picture(part(emblem), box.left + 38, box.y, 46)
            canvas.text(name, box.left + 76, box.y, 23, CREAM, align="left", room=350)
            canvas.text(standing, box.left + 440, box.y, 17, MUTED, align="left", room=336)
            opens, number = partial(open_file, self.window, file), self.page * _ROWS + index + 1
            buttons = Box(box.right - 376, box.top + 10, 310, box.height - 20)
            ui.button(f"Continue {number}", buttons.cell(0, 2), opens if over is False else None, label="Continue")
            replay = None if over is None else partial(opens, replay=True)
            ui.button(f"Replay {number}", buttons.cell(1, 2), replay, label="Replay", icon="play")
            bin = buttons._replace(left=buttons.right + 10, width=46)
            ui.button(f"Delete {number}", bin, partial(self._delete, file), label="", icon="close")

    def _delete(self, file: Path) -> None:
        self.window.profile.delete(file)
        self.on_show_view()

    def _read(self, file: Path) -> tuple[str, str, str, bool | None]:
        """Its emblem, name and standing, and whether it is over; None for one that cannot be opened."""
        save, when = self.window.profile.peek(file), ""
        view = WORLD_VIEWS.get(save.level.partition(".")[0]) if save else None
        if save is None or view is None:
            return "icons/warning", file.name, "cannot be opened", None
        with suppress(OSError):
            when = time.strftime(" (%d %b %Y, %H:%M)", time.localtime(file.stat().st_mtime))
        standing = f"{save.outcome}: {save.whereabouts}" if save.outcome else save.whereabouts
        return view.emblem, save.name, standing + when, save.outcome is not None
