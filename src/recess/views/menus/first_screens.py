from recess.game import Game
from recess.saves.session import Session
from recess.text import counted
from recess.views.menus.title import TitleScreen
from recess.views.menus.world_menus import menu_of
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session


def first_screens(window: RecessWindow, start: Game | Session | None) -> None:
    """A game to play or a record to replay opens over the menus that Back leads to."""
    window.push(TitleScreen(window))
    if warnings := window.content.warnings:
        window.notices.say(f"{counted(len(warnings), 'warning')} about your mods. {warnings[0].message}", warns=True)
    if isinstance(start, Game):
        window.push(menu_of(window, start.world))
        open_session(window, Session(start))
    elif start:
        open_session(window, start, replay=True)
