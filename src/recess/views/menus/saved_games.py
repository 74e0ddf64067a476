import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from recess.saves.profile import Profile
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, MUTED, PANEL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.menus.resume import continue_file, replay_file
from recess.views.shell.menu import BODY, Menu
from recess.views.worlds import view_of, world_of
from recess.worlds.registry import WORLDS

_ROWS = 7


class _SaveSummary(NamedTuple):
    emblem: str
    name: str
    standing: str
    can_continue: bool
    can_replay: bool


class SavedGamesScreen(Menu):
    heading = "Saved games"

    def on_show_view(self) -> None:
        self._files = self.window.profile.saves()
        self._summary = cache(partial(_summarise, self.window.profile))

    def paint_body(self, ui: Ui) -> None:
        if not self._files:
            ui.label(
                "Every game is saved here after each move. There are none yet.", BODY.x, BODY.y, 22, room=BODY.width
            )
        for index, file in enumerate(self.paged(ui, self._files, _ROWS)):
            self._paint_row(ui, file, self.page * _ROWS + index + 1, BODY.cell(index, 1, _ROWS, gap=8))

    def _paint_row(self, ui: Ui, file: Path, number: int, box: Box) -> None:
        summary = self._summary(file)
        ui.canvas.panel(box, PANEL)
        ui.canvas.picture(part(summary.emblem), box.left + 38, box.y, 46)
        ui.label(summary.name, box.left + 76, box.y, 23, CREAM, align="left", room=270)
        ui.label(summary.standing, box.left + 360, box.y, 17, MUTED, align="left", room=416)
        go_on = partial(continue_file, self.window, file) if summary.can_continue else None
        replay = partial(replay_file, self.window, file) if summary.can_replay else None
        buttons = Box(box.right - 376, box.top + 10, 310, box.height - 20)
        last_button = buttons._replace(left=buttons.right + 10, width=46)
        ui.button(f"Continue {number}", buttons.cell(0, 2), go_on, label="Continue")
        ui.button(f"Replay {number}", buttons.cell(1, 2), replay, label="Replay", icon="play")
        ui.button(f"Delete {number}", last_button, partial(self._delete, file), label="", icon="close")

    def _delete(self, file: Path) -> None:
        self.window.profile.delete(file)
        self.on_show_view()


def _summarise(profile: Profile, file: Path) -> _SaveSummary:
    save = profile.peek(file)
    if save is None or world_of(save.level) not in WORLDS:
        return _SaveSummary("icons/warning", file.name, "cannot be opened", can_continue=False, can_replay=False)
    standing = f"{save.outcome}: {save.whereabouts}" if save.outcome else save.whereabouts
    with suppress(OSError):
        standing += time.strftime(" (%d %b %Y, %H:%M)", time.localtime(file.stat().st_mtime))
    emblem = view_of(world_of(save.level)).emblem
    return _SaveSummary(emblem, save.name, standing, can_continue=save.outcome is None, can_replay=True)
