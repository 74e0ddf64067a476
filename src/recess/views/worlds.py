"""From the registry of worlds to their screens."""

from pathlib import Path
from pkgutil import resolve_name

from recess.saves.session import Session
from recess.views.play.playthrough import Playthrough
from recess.views.play.result import NextLevel
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow
from recess.views.world_view import WorldView
from recess.worlds.registry import WORLDS


def view_of(world: str) -> WorldView:
    view: WorldView = resolve_name(WORLDS[world].view)
    return view


def world_of(level: str) -> str:
    return level.partition(".")[0]


def open_session(
    window: RecessWindow,
    session: Session,
    *,
    file: Path | None = None,
    replay: bool = False,
    next_level: NextLevel | None = None,
) -> None:
    make_playthrough = view_of(session.game.world).playthrough(session.game.definition)
    playthrough = make_playthrough(window, session, _screen_for, file=file, replay=replay, next_level=next_level)
    window.push(playthrough.screen())


def _screen_for(playthrough: Playthrough) -> Screen:
    stage = playthrough.session.game.stage()
    return view_of(stage.world).screen(playthrough)
