"""One session at the window. It outlives its screens, of which a week has many."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Self

from recess.content.problems import ContentError
from recess.game import Game
from recess.saves.save_file import Recorder
from recess.saves.session import Session, carried_over
from recess.text import counted
from recess.views.almanac.entries import trash_sentences
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import WHITE
from recess.views.kit.ui import Ui
from recess.views.play.replay import Playback
from recess.views.play.result import Ending, NextLevel, ResultActions, ResultDialog
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow


class Playthrough:
    keeps_trash: ClassVar[bool] = False
    """What is picked up in the yard is of use later, so it matters which it is."""
    confirms_restart: ClassVar[bool] = False
    """Too much would be lost by a restart that was not meant."""
    opens_with_help: ClassVar[bool] = True
    """The first time that each kind of game is played."""
    colony_tint: ClassVar[str] = WHITE

    def __init__(
        self,
        window: RecessWindow,
        session: Session,
        make_screen: Callable[["Playthrough"], Screen],
        *,
        file: Path | None = None,
        replay: bool = False,
        next_level: NextLevel | None = None,
    ) -> None:
        self.window = window
        self.session = session
        self.playback = Playback() if replay else None
        self._autosave = None if replay else window.profile.autosave(session.game, file)
        self._make_screen = make_screen
        self._next_level = next_level

    def screen(self) -> Screen:
        """A new one, for whichever world is being played just now."""
        return self._make_screen(self)

    def result(self, ending: Ending, actions: ResultActions) -> Screen:
        """What to show over a screen whose game has ended."""
        return ResultDialog(self.window, ending, actions, self.session, self._next_level)

    def news_in_place_of_a_result(self) -> str | None:
        """If there is some, the game goes on by itself when the one on the screen has ended."""
        return None

    def why_no_bot(self) -> str | None:
        return None

    def paint_status(self, ui: Ui, top_right: Point) -> None:
        """Whatever lasts longer than the game on the screen."""

    def paint_prize(self, ui: Ui, box: Box) -> None:
        """On an expedition, what the golden scales are worth."""

    def about_trash(self, id: str) -> list[str]:
        content = self.session.game.content
        return trash_sentences(content, content.trash[id])

    def save(self) -> None:
        if self._autosave:
            self._autosave.keep(self.session)

    def restarted(self, *, new_luck: bool = False) -> Self:
        """In a new file, so the game so far stays among the saves."""
        game = self.session.game
        seed = None if new_luck else game.seed
        return self._with(Session(game.again(seed)))

    def replayed(self) -> Self:
        game = self.session.game
        again = Session(game.again(game.seed), self.session.record)
        again.help = self.session.help
        return self._with(again, replay=True)

    def on_new_content(self) -> Self | None:
        """The moves so far, played on reloaded mods, in a new file. None if this playthrough is to go on."""
        game = self.session.game
        if self._autosave is None or game.content is self.window.content:
            return None
        try:
            fresh = Game(self.window.content, game.level, game.seed, game.overrides)
        except ContentError:
            self._warn("This level is not in the reloaded mods, so the game goes on as it was.")
            return None
        old = self._autosave.recorder
        new = Recorder(fresh)
        if new.tables == old.tables and new.pictures == old.pictures:
            return None
        carried = self._with(carried_over(self.session, fresh))
        if waiting := carried.session.remainder.made:
            kept = "Until you move, each reload tries again. The earlier game is in Saved games."
            self._warn(f"{counted(waiting, 'move')} could not be replayed. {kept}")
        if carried.session.at:
            carried.save()
        return carried

    def _with(self, session: Session, *, replay: bool = False) -> Self:
        return type(self)(self.window, session, self._make_screen, replay=replay, next_level=self._next_level)

    def _warn(self, text: str) -> None:
        self.window.notices.say(text, warns=True)
