from functools import partial
from pathlib import Path

from recess.content.problems import Problem
from recess.modding.examples import examples
from recess.modding.install import install
from recess.text import counted
from recess.views.desktop.file_manager import open_folder
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, LEAF, MUTED, PANEL, PLUM, TEAL, WELL
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY, Menu, corner_button

_ROWS = 5
_MOST_IN_A_TIP = 3


class ModsScreen(Menu):
    heading = "Mods"

    def on_show_view(self) -> None:
        self.content_changed()

    def content_changed(self) -> None:
        self._mods = self.window.library.installed()
        installed = {mod.name for mod in self._mods}
        self._examples = {path: header for path, header in examples().items() if path.name not in installed}

    def paint_body(self, ui: Ui) -> None:
        rows = BODY._replace(height=BODY.height - 44)
        for index, mod in enumerate(self.paged(ui, [*self._mods, *self._examples], _ROWS)):
            paint = self._paint_example if mod in self._examples else self._paint_row
            paint(ui, mod, rows.cell(index, 1, _ROWS, gap=8))
        hint = "Drop a .toml file, a .zip or a folder here to install it. Where two mods disagree, the lower one wins."
        ui.label(hint, BODY.x, BODY.bottom - 14, 17, MUTED, room=BODY.width)
        ui.button("Open folder", corner_button(230), self._open_folder, icon="folder")

    def _paint_example(self, ui: Ui, mod: Path, box: Box) -> None:
        header = self._examples[mod]
        ui.canvas.panel(box, WELL)
        button = Box(box.left + 12, box.y - 26, 110, 52)
        ui.button(f"Install {mod.name}", button, partial(self._install, mod), label="Install", color=LEAF)
        ui.label(header.name, box.left + 140, box.top + 27, 22, CREAM, align="left", room=440)
        ui.label(header.description, box.left + 140, box.top + 63, 16, MUTED, align="left", room=880)
        ui.label(
            "An example, to play or to take apart", box.right - 16, box.top + 27, 15, MUTED, align="right", room=420
        )

    def _install(self, mod: Path) -> None:
        self.window.notices.say(install(mod, self.window.library.folder))
        self.window.library.reload(keep_last_good=False)
        self.window.mods_changed()

    def _paint_row(self, ui: Ui, mod: Path, box: Box) -> None:
        library = self.window.library
        on = library.is_on(mod)
        ui.canvas.panel(box, PANEL)
        switch = Box(box.left + 12, box.y - 26, 110, 52)
        ui.button(
            f"Switch {mod.name}",
            switch,
            partial(self._switch, mod),
            label="On" if on else "Off",
            icon="tick" if on else "close",
            color=TEAL if on else PLUM,
        )

        header = library.header(mod)
        name = f"{header.name} {header.version}" if header else mod.stem
        byline = f"by {header.author}  \N{MIDDLE DOT}  {mod.name}" if header and header.author else mod.name
        ui.label(name, box.left + 140, box.top + 27, 22, CREAM if on else MUTED, align="left", room=440)
        ui.label(byline, box.right - 136, box.top + 27, 15, MUTED, align="right", room=420)
        self._paint_note(ui, mod, Box(box.left + 140, box.top + 49, 880, 28))

        index = self._mods.index(mod)
        earlier = partial(self._shift, mod, -1) if self._can_swap(index - 1) else None
        later = partial(self._shift, mod, 1) if self._can_swap(index) else None
        arrow = switch._replace(width=48)
        ui.button(f"Load {mod.name} earlier", arrow._replace(left=box.right - 116), earlier, label="", icon="up")
        ui.button(f"Load {mod.name} later", arrow._replace(left=box.right - 60), later, label="", icon="down")

    def _paint_note(self, ui: Ui, mod: Path, box: Box) -> None:
        """What is wrong with it, in full under the pointer; or else what it is."""
        library = self.window.library
        errors = library.broken.get(mod)
        if problems := errors or library.warnings(mod):
            count = counted(len(problems), "problem" if errors else "warning")
            note = f"{count}. {_placed(problems[0], mod)}"
            ui.label(note, box.left, box.y, 16, CORAL if errors else GOLD, align="left", room=box.width)
            if ui.readable(f"Problems of {mod.name}", box):
                ui.tip(box, count, [f"{_placed(problem, mod)}." for problem in problems[:_MOST_IN_A_TIP]])
        elif header := library.header(mod):
            bases = f"Requires {', '.join(header.requires)}. " if header.requires else ""
            ui.label(bases + header.description, box.left, box.y, 16, MUTED, align="left", room=box.width)

    def _can_swap(self, index: int) -> bool:
        """With the next. An add-on stays below its base."""
        if not 0 <= index < len(self._mods) - 1:
            return False
        return not self.window.library.requires(self._mods[index + 1], self._mods[index])

    def _switch(self, mod: Path) -> None:
        self.window.library.switch(mod)
        self.window.mods_changed()

    def _shift(self, mod: Path, by: int) -> None:
        self.window.library.shift(mod, by)
        self.window.mods_changed()

    def _open_folder(self) -> None:
        folder = self.window.library.folder
        opened = open_folder(folder)
        self.window.notices.say(f"Your mods are in {folder}" if opened else f"No file manager would open {folder}")


def _placed(problem: Problem, mod: Path) -> str:
    file = problem.file.removeprefix(str(mod)).lstrip("/")
    line = f"line {problem.line}" if problem.line else ""
    where = ", ".join(filter(None, (file, line)))
    message = problem.message.rstrip(".")
    return f"{where}: {message}" if where else message
