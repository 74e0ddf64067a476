"""Opening the window. Importing this module needs no display and no OpenGL."""

import gc
import os
import sys
from functools import partial

from recess.collector import collector_paused
from recess.game import Game
from recess.modding.library import Library
from recess.processes import end_all
from recess.saves.profile import Profile
from recess.saves.session import Session

Start = Game | Session | None
"""A game to play, a record to replay, or the title screen."""


class NoDisplay(Exception):
    """The text says why, and what to do."""


def run_window(profile: Profile, library: Library, start: Start) -> None:
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        raise NoDisplay("DISPLAY is not set. Run Recess on a desktop (on Wayland it needs XWayland), or over ssh -X.")
    try:
        with collector_paused():
            import arcade

            from recess.views.shell.window import RecessWindow

            window = RecessWindow(profile, library)
            gc.freeze()  # Modules last for good, so no frame need wait while they are searched.
    except Exception as error:  # What a missing display or graphics library raises differs on every platform.
        cause = f"{type(error).__name__}: {error}".rstrip(". ")
        advice = "Recess needs a desktop with OpenGL 3.3 (on Debian: libgl1 libgl1-mesa-dri libfontconfig1)."
        raise NoDisplay(f"{cause}. {advice}") from None
    from recess.views.crash import handle_crash
    from recess.views.menus.first_screens import first_screens

    window.error_handler = partial(handle_crash, window)
    try:
        while True:
            try:
                if not window.screens:
                    first_screens(window, start)
                arcade.run()
                return
            except Exception as error:  # From outside any event's handler.
                handle_crash(window, error)
    finally:
        end_all()
        window.speaker.stop()
        profile.writer.finish()
