"""Opening the game with the player's mods: in the window if there can be one, and otherwise in the terminal."""

from pathlib import Path

from recess.modding.library import Library
from recess.paths import home
from recess.saves.profile import Profile
from recess.terminal import play as prompt
from recess.terminal.output import print_errors
from recess.views.launch import NoDisplay, Start, run_window


def open_game() -> None:
    profile, library = profile_and_library([])
    if not in_window(profile, library, None):
        prompt.choose_and_play(library.content, profile)


def profile_and_library(named: list[Path]) -> tuple[Profile, Library]:
    profile = Profile(home())
    library = Library(profile.home / "mods", profile.settings, named)
    print_errors(map(str, [*library.problems, *library.content.warnings]))
    print_errors(f"{mod} is left out until that is mended." for mod in library.broken)
    return profile, library


def in_window(profile: Profile, library: Library, start: Start) -> bool:
    """False, with the reason given, if there can be no window."""
    try:
        run_window(profile, library, start)
    except NoDisplay as reason:
        print_errors([f"There is no usable display: {reason}", "Here is the game in the terminal instead.", ""])
        return False
    return True
