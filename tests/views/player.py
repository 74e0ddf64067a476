"""Works the window as a person does, with key and mouse events. Importing this needs no display."""

import math
import time

from recess.modding.library import Library
from recess.saves.profile import Profile


def open_window(home):
    from recess.views.shell.window import RecessWindow

    profile = Profile(home)
    return RecessWindow(profile, Library(home / "mods", profile.settings))


class Player:
    def __init__(self, window, home, start=None, mods=()):
        """Start Recess afresh, in a window that is open already. `start` makes a game or session from the content."""
        from recess.views.menus.first_screens import first_screens

        self.window = window
        window.profile.writer.finish()
        profile = Profile(home)
        window.attach(profile, Library(home / "mods", profile.settings, mods))
        first_screens(window, start and start(window.content))
        self.wait(0.05)

    @property
    def screen(self):
        return self.window.screens[-1]

    @property
    def at(self):
        return type(self.screen).__name__

    @property
    def play(self):
        """The game's screen, even under a dialog."""
        return next(screen for screen in reversed(self.window.screens) if hasattr(screen, "session"))

    def sees(self, text):
        self.window.compose()
        return text in " ".join(words for words, _ in self.window.frame_canvas.words)

    def color_of(self, text):
        canvas = self.window.compose().canvas
        (box,) = (box for words, box in canvas.words if words == text)
        return next(blit.tint for blit in reversed(canvas.blits) if math.dist((blit.x, blit.y), box.centre) < 0.1)

    def send(self, event, *args):
        self.window.dispatch_event(event, *args)
        self.window.dispatch_events()

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.send("on_update", 0.05)
            while getattr(self.screen, "bot", None) and self.screen.bot.is_thinking:  # That takes real time.
                time.sleep(0.01)
                self.send("on_update", 0)

    def wait_for(self, screen, seconds=120):
        for _ in range(seconds * 4):
            if self.at != screen:
                self.wait(0.25)
                self.window.compose()
        assert self.at == screen

    def press(self, *names, modifiers=0):
        from pyglet.window import key

        for name in names:
            symbol = getattr(key, f"_{name}" if name.isdigit() else name)
            self.send("on_key_press", symbol, modifiers)
            self.send("on_key_release", symbol, modifiers)

    def choose(self, name):
        """Reach a control with the keyboard, and press it."""
        for _ in self.window.compose().spots:
            if self.screen.focus != name:
                self.press("TAB")
        assert self.screen.focus == name
        self.press("ENTER")

    def pixels(self, x, y):
        scale = min(self.window.width / 1280, self.window.height / 720)
        return round(self.window.width / 2 + (x - 640) * scale), round(self.window.height / 2 - (y - 360) * scale)

    def point(self, x, y):
        self.send("on_mouse_motion", *self.pixels(x, y), 0, 0)

    def click_at(self, x, y):
        self.point(x, y)
        self.send("on_mouse_press", *self.pixels(x, y), 1, 0)
        self.send("on_mouse_release", *self.pixels(x, y), 1, 0)

    def click(self, *names):
        for name in names:
            if self.at == "LevelsScreen" and name in self.window.content.titles():
                self._turn_to(name)
            (box,) = (spot.box for spot in self.window.compose().spots if spot.name == name)
            self.click_at(box.x, box.y)

    def _turn_to(self, level):
        """Its card may be on a later page of a world's menu."""
        for _ in self.window.content.titles():
            if any(spot.name == level for spot in self.window.compose().spots):
                return
            self.click("Next page")

    def click_board(self, x, y):
        self.click_at(*self.play.camera.to_screen(x, y))

    def click_place(self, tunnel, place):
        box = self.play.layout.box((tunnel, place))
        self.click_board(box.x, box.y)

    def click_room(self, name):
        room = next(room["id"] for room in self.play.state["rooms"] if room["name"] == name)
        self.click_board(*self.play.layout.centres[room])

    def resize(self, width, height):
        self.window.set_size(width, height)
        self.window.dispatch_events()

    def screenshot(self):
        import arcade

        self.window.flip()  # After a resize, the framebuffer follows only at a flip.
        self.window.dispatch_event("on_draw")
        self.window.dispatch_events()
        return arcade.get_image().convert("RGB")
