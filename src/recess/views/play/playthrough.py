"""One session at the window: its file, and the screen for whichever world is being played."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self

from recess.content.problems import ContentError
from recess.game import Game, Json
from recess.saves.save_file import Recorder
from recess.saves.session import Session, carried_over
from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import WHITE
from recess.views.kit.ui import Ui
from recess.views.play.result import Result
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow

if TYPE_CHECKING:
    from recess.views.play.screen import PlayScreen


class Playthrough:
    keeps_trash = False
    """What is picked up in the yard is of use later, so it matters which it is."""

    is_long = False
    """Too much would be lost by a restart that was not meant."""
    colony_light = WHITE
    """What the colony's painting is tinted with."""

    def __init__(
        self,
        window: RecessWindow,
        screens: Mapping[str, type[PlayScreen]],
        session: Session,
        file: Path | None = None,
        *,
        replay: bool = False,
    ) -> None:
        self.window, self.session, self._screens = window, session, screens
        self.is_replay = self.running = replay
        self.grabbed: Box | None = None
        """The slider's track where it was last pressed, which a drag keeps to when the screen changes under it."""
        self._autosave = None if replay else window.profile.autosave(session.game, file)

    def screen(self) -> PlayScreen:
        return self._screens[self.session.game.stage().world](self)

    def result(self, screen: PlayScreen) -> Screen | None:
        """What to show over a screen whose game has ended."""
        return Result(screen)

    def paint_over(self, screen: PlayScreen, ui: Ui) -> None:
        """Whatever belongs to the whole sitting."""

    def about_trash(self, id: str) -> list[str]:
        return self.session.game.content.trash[id].abilities()

    def keep(self) -> None:
        if self._autosave:
            self._autosave.keep(self.session)

    def document(self) -> Json:
        """The game as a save."""
        recorder = self._autosave.recorder if self._autosave else Recorder(self.session.game)
        return recorder.document(self.session)

    def restarted(self, *, new_luck: bool = False) -> Self:
        """In a new file, so the game so far stays among the saves."""
        game = self.session.game
        return self._of(Session(game.again(None if new_luck else game.seed)))

    def replayed(self) -> Self:
        game = self.session.game
        again = Session(game.again(game.seed), self.session.record)
        again.help = self.session.help
        return self._of(again, replay=True)

    def on_new_content(self) -> Self | None:
        """The moves so far, played on reloaded mods, in a new file. None if this sitting is to go on."""
        game, say = self.session.game, self.window.notices.say
        if self._autosave is None or game.content is self.window.content:
            return None
        try:
            fresh = Game(self.window.content, game.level, game.seed, game.overrides)
        except ContentError:
            say("This level is not in the reloaded mods, so the game goes on as it was.", warns=True)
            return None
        new, old = Recorder(fresh), self._autosave.recorder
        if (new.tables, new.pictures) == (old.tables, old.pictures):
            return None
        carried = self._of(carried_over(self.session, fresh))
        if dropped := self.session.at - carried.session.at:
            say(f"{counted(dropped, 'move')} could not be replayed. The earlier game is in Saved games.", warns=True)
        if carried.session.at:
            carried.keep()
        return carried

    def _of(self, session: Session, *, replay: bool = False) -> Self:
        return type(self)(self.window, self._screens, session, replay=replay)
