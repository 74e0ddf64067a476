"""The window: a stack of screens, letterboxed, with the player's belongings at hand."""

from itertools import dropwhile
from pathlib import Path

import arcade
from arcade.types import Color

from recess.content.catalog import Content
from recess.modding.install import install
from recess.modding.library import Library
from recess.saves.profile import Profile
from recess.saves.settings import Settings
from recess.views.desktop.window import DesktopWindow, on_a_mac
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import SCREEN, Point
from recess.views.kit.keys import Keymap
from recess.views.kit.painting import screen_filled_with
from recess.views.kit.palette import NIGHT
from recess.views.kit.speaker import Speaker
from recess.views.kit.staging import Staging
from recess.views.kit.svg import TITLE, Jpegs
from recess.views.kit.ui import Ui
from recess.views.shell.notices import Notices
from recess.views.shell.stacked_view import StackedView

_SECONDS_BETWEEN_LOOKS = 0.4
_FIRST_ATLAS = (1024, 1024)
"""The title screen fits. Growing it means drawing every texture again."""


class RecessWindow(DesktopWindow):
    def __init__(self, profile: Profile, library: Library) -> None:
        super().__init__("Recess", profile.settings.now.window_size)
        self.background_color = Color.from_hex_string(NIGHT)
        self.ctx.atlas_size = _FIRST_ATLAS
        # Not `canvas`: pyglet takes that name when it goes full screen.
        self.frame_canvas = Canvas()
        self._camera = arcade.Camera2D(position=(0, 0))
        self.screens: list[StackedView] = []
        self.attach(profile, library)

    def attach(self, profile: Profile, library: Library) -> None:
        self.profile = profile
        self.library = library
        self.close_screens()
        self.speaker = Speaker(profile.settings, self.staging)
        self.notices = Notices()
        self.notices.problems = library.problems
        self.pointer: Point | None = None
        """None while the player is using the keys."""
        self._since_look = 0.0
        self._known_size = self.size_in_points()
        self._obey_settings()

    @property
    def content(self) -> Content:
        return self.library.content

    @property
    def settings(self) -> Settings:
        return self.profile.settings.now

    def staging(self) -> Staging:
        """A dialog keeps that of the screen below it."""
        games = (screen.game_shown() for screen in reversed(self.screens) if not screen.see_through)
        return Staging(self.content, next(games, None))

    def menu_backdrop(self) -> str | Jpegs:
        jpeg = Staging(self.content).backdrop()
        return screen_filled_with(jpeg) if jpeg else TITLE

    def adjust(self, **changes: object) -> None:
        self.profile.settings.change(**changes)
        self._obey_settings()

    def push(self, screen: StackedView) -> None:
        self.notices.withdraw_refusals()
        self.screens.append(screen)
        self.show_view(screen)

    def pop(self) -> None:
        self.screens.pop().closed()
        self.show_view(self.screens[-1])

    def swap(self, old: StackedView, new: StackedView) -> None:
        """Put a screen in another's place, and close the dialogs that were over it."""
        index = self.screens.index(old)
        above = dropwhile(lambda screen: screen.see_through, self.screens[index + 1 :])
        self.screens[index:] = [new, *above]
        old.closed()
        self.show_view(self.screens[-1])

    def close_screens(self) -> None:
        while self.screens:
            self.screens.pop().closed()

    def compose(self) -> Ui:
        """Work out this frame without drawing it. Input asks too, so it never meets the controls of an old one."""
        self.frame_canvas.begin(self._units() * self.get_pixel_ratio())
        lowest = max(index for index, screen in enumerate(self.screens) if not screen.see_through)
        for screen in self.screens[lowest:]:
            ui = Ui(self.frame_canvas, self.keys, self.settings.text_size / 100)
            if screen is self.screens[-1]:
                ui.pointer = self.pointer
                ui.focus = None if self.pointer else screen.focus
            screen.paint(ui)
        self.notices.paint(ui, self.screens[-1].notices_foot, over_dialog=self.screens[-1].see_through)
        ui.finish()
        return ui

    def render(self) -> None:
        self.compose()
        self.default_camera.use()
        self.clear()
        viewport = self._letterbox()
        ratio = self.get_pixel_ratio()
        self._camera.viewport = viewport
        self._camera.projection = arcade.LRBT(0, viewport.width * ratio, 0, viewport.height * ratio)
        with self._camera.activate():
            self.frame_canvas.draw((viewport.left * ratio, viewport.bottom * ratio))

    def to_screen(self, x: float, y: float) -> Point:
        viewport = self._letterbox()
        return (x - viewport.left) / self._units(), (viewport.top - y) / self._units()

    def mods_changed(self) -> None:
        self.notices.problems = self.library.problems
        for screen in list(self.screens):
            screen.content_changed()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if on_a_mac():  # Cmd-Q ends the process between two frames, and no Python code hears of it.
            self.profile.writer.finish()
        self.notices.tick(delta_time)
        while self.profile.writer.messages:
            self.notices.say(self.profile.writer.messages.popleft(), warns=True)
        self.speaker.keep_playing()
        self._since_look += delta_time
        if self._since_look > _SECONDS_BETWEEN_LOOKS:
            self._since_look = 0
            self._remember_size()
            if self.library.changed_on_disk():
                self._reload()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer = self.to_screen(x, y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.notices.say(install(Path(path), self.library.folder))

    def _remember_size(self) -> None:
        """Only one that the player chose, so that a visit to a small screen changes nothing."""
        size = self.size_in_points()
        if size != self._known_size and not self.fullscreen:
            self._known_size = size
            self.profile.settings.change(window_size=size)

    def _reload(self) -> None:
        before = self.content
        self.library.reload()
        if self.content is not before and not self.library.problems:
            self.notices.say("Mods reloaded.")
        for warning in set(self.content.warnings) - set(before.warnings):
            self.notices.say(warning.message, warns=True)
        self.mods_changed()

    def _obey_settings(self) -> None:
        self.keys = Keymap(self.settings.keys)
        self.use_full_screen(self.settings.fullscreen)

    def _units(self) -> float:
        """Window pixels to one unit of the screen."""
        return max(0.05, min(self.width / SCREEN.width, self.height / SCREEN.height))

    def _letterbox(self) -> arcade.Rect:
        width = round(SCREEN.width * self._units())
        height = round(SCREEN.height * self._units())
        return arcade.LBWH((self.width - width) // 2, (self.height - height) // 2, width, height)
