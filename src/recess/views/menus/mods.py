from functools import partial
from pathlib import Path

import typer

from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, MUTED, PANEL, PLUM, TEAL
from recess.views.kit.ui import Press, Ui
from recess.views.shell.menu import BODY, FOOT, Menu

_ROWS = 6


class ModsScreen(Menu):
    heading = "Mods"

    def on_show_view(self) -> None:
        self.content_changed()

    def content_changed(self) -> None:
        self.mods = self.window.library.installed()

    def paint_body(self, ui: Ui) -> None:
        rows = BODY._replace(height=BODY.height - 44)
        for index, mod in enumerate(self.paged(ui, self.mods, _ROWS)):
            self._paint_row(ui, mod, rows.cell(index, 1, _ROWS, gap=8))
        if not self.mods:
            ui.canvas.icon("folder", rows.x, rows.y - 70, 110)
            ui.canvas.text(
                'No mods are installed. "recess new NAME" writes one to start from.', rows.x, rows.y + 20, 22
            )
        hint = "Drop a .toml file, a .zip or a folder on this window to install it. Lower mods load later, and win."
        ui.canvas.text(hint, BODY.x, BODY.bottom - 14, 17, MUTED)
        ui.button("Open folder", FOOT._replace(left=FOOT.right - 230, width=230), self._open_folder, icon="folder")

    def _paint_row(self, ui: Ui, mod: Path, box: Box) -> None:
        library, canvas = self.window.library, ui.canvas
        on, header, problems = library.is_on(mod), library.header(mod), library.broken.get(mod, [])
        canvas.panel(box, PANEL)
        switch = Box(box.left + 12, box.top + 12, 110, box.height - 24)
        label, icon = ("On", "tick") if on else ("Off", "close")
        press = self._then_reload(partial(library.switch, mod))
        ui.button(f"Switch {mod.name}", switch, press, label=label, icon=icon, color=TEAL if on else PLUM)
        name = f"{header.name} {header.version}" if header else mod.stem
        canvas.text(name, box.left + 140, box.top + 24, 22, CREAM if on else MUTED, align="left", room=560)
        canvas.text(mod.name, box.right - 136, box.top + 24, 15, MUTED, align="right", room=300)
        note = header.description if header else ""
        if problems:
            note = f"{counted(len(problems), 'problem')}. Line {problems[0].line or 1}: {problems[0].message}"
        canvas.text(note, box.left + 140, box.top + 50, 16, CORAL if problems else MUTED, align="left", room=880)
        for offset, word, icon, by, end in ((116, "earlier", "up", -1, 0), (60, "later", "down", 1, -1)):
            shift = None if mod == self.mods[end] else self._then_reload(partial(library.shift, mod, by))
            arrow = Box(box.right - offset, switch.top, 48, switch.height)
            ui.button(f"Load {mod.name} {word}", arrow, shift, label="", icon=icon)

    def _then_reload(self, change: Press) -> Press:
        def press() -> None:
            change()
            self.window.mods_changed()

        return press

    def _open_folder(self) -> None:
        folder = self.window.library.folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            failed = typer.launch(str(folder))
        except OSError:
            failed = True
        self.window.notices.say(f"{'No file manager would open' if failed else 'Your mods are in'} {folder}")
