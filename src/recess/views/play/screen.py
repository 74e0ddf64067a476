"""The screen of a game in progress. A world's screen adds its board, its controls and its animation."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from recess.bots import bot_for, usual_bot
from recess.bots.bot import Bot
from recess.content.catalog import Content
from recess.engine.events import Event
from recess.game import Game, IllegalMove, Json
from recess.saves.session import Disagreement
from recess.views.kit.geometry import Box, Point
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui
from recess.views.play.board_screen import BoardScreen
from recess.views.play.dialogs import Help, Pause, RestartDialog
from recess.views.play.hints import HintTracker
from recess.views.play.playthrough import Playthrough
from recess.views.play.replay import ReplayControls
from recess.views.play.result import Verdict

SPEEDS = (1, 2, 4)


class PlayScreen(BoardScreen):
    toolbar: ClassVar[Box]
    scrubber: ClassVar[Box]
    """Where a replay puts its slider."""
    corner: ClassVar[Point]
    """The top right of a free spot, for what the sitting has to show."""
    has_luck = True

    def __init__(self, playthrough: Playthrough) -> None:
        super().__init__(playthrough.window)
        self.playthrough, self.session = playthrough, playthrough.session
        self.game = self.session.game.stage()
        """Moves go to the session, whose game may be a whole week of which this is a part."""
        self.state, self.music = self._state_of(self.game), self.game.world
        self.help_topic = self.game.world
        """Its help is shown the first time that a game with these rules is played."""
        self.timeline = Timeline()
        self.bot: Bot | None = None
        self.hints = HintTracker(self)
        self.idle = 0.0
        """Seconds since the last move."""
        self.replay_controls = ReplayControls(self) if playthrough.is_replay else None
        self._judged = False
        self.best_before = 0
        """The level's best score as it stood before the last move."""
        self.set_up()
        self.position_changed(self.state, ())

    @property
    def content(self) -> Content:
        return self.game.content

    @property
    def notes(self) -> Mapping[str, str]:
        return self.session.notes

    def note(self, subject: str, note: str | None) -> None:
        self.session.note(subject, note)
        self.playthrough.keep()

    def set_up(self) -> None:
        """Make the lens, the scenery and whatever else lasts for the whole game."""
        raise NotImplementedError

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        """Stage the events. After a jump, such as an undo, there are none."""
        raise NotImplementedError

    def paint_world(self, ui: Ui) -> None:
        raise NotImplementedError

    def play_on(self, seconds: float) -> None:
        """Make the moves that nobody has to press a key for."""
        raise NotImplementedError

    def controls(self) -> list[tuple[str, str]]:
        """For the help: an icon and a sentence each."""
        raise NotImplementedError

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def point_out(self, move: str) -> None:
        """A hint has come. Bring into view whatever it is about."""

    def take_over(self) -> None:
        """The player has stepped in, so whatever was playing for them stops."""
        self.bot = None

    def attempt(self, move: str) -> bool:
        try:
            self._step(lambda: self.session.play(move))
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def refuse(self, reason: str) -> None:
        self.window.notices.say(reason, warns=True)
        self.window.speaker.play("refuse")

    def watch(self, bot: str | None = None) -> None:
        """Let a bot play, or stop the one that is playing."""
        playing = self.bot
        self.take_over()
        self.bot = bot_for(self.game, bot or usual_bot(self.game)) if bot or not playing else None
        if self.bot and not self.game.outcome:
            self.session.help.add("bot")

    def helped(self, how: str) -> None:
        self.session.help.add(how)
        self.playthrough.keep()

    def undo(self) -> None:
        if self.session.at:
            self.window.speaker.play("undo")
            self.jump(self.session.undo)

    def redo(self) -> None:
        if self.session.can_redo:
            self.take_over()
            self._step(self.session.redo)

    def jump(self, to_position: Callable[[], None]) -> None:
        self.take_over()
        self.timeline.clear()
        self._step(to_position)

    def restart(self, *, new_luck: bool = False) -> None:
        def anew() -> None:
            self.window.swap(self, self.playthrough.restarted(new_luck=new_luck).screen())

        if self.playthrough.is_long and self.session.at and not self.session.game.outcome:
            self.window.push(RestartDialog(self, anew))
        else:
            anew()

    def replay(self) -> None:
        self.window.push(self.playthrough.replayed().screen())

    def next_speed(self) -> None:
        self.window.adjust(speed=SPEEDS[(SPEEDS.index(self.window.settings.speed) + 1) % len(SPEEDS)])

    def paint(self, ui: Ui) -> None:
        self.timeline.reduced_motion = self.window.settings.reduced_motion
        if self.replay_controls:
            ui.disabled = True
            self.paint_world(ui)
            ui.disabled = False
            self.replay_controls.paint(ui)
        else:
            self.paint_world(ui)
            self._paint_toolbar(ui)
        self.playthrough.paint_over(self, ui)
        self.paint_zoom(ui)

    def tick(self, seconds: float) -> None:
        window, seconds = self.window, min(seconds, 0.25) * self.window.settings.speed
        self.idle += seconds
        for sound in self.timeline.advance(seconds):
            window.speaker.play(sound)
        if self.replay_controls:
            self.replay_controls.tick()
        elif self.help_topic not in window.settings.introduced:
            window.adjust(introduced=[*window.settings.introduced, self.help_topic])
            window.push(Help(self))
        elif not self.game.outcome:
            self.hints.tick()
            self.play_on(seconds)
        elif self.timeline.over and not self._judged:
            self._judged = True
            self.take_over()
            if result := self.playthrough.result(self):
                window.push(result)

    def command(self, action: str) -> bool:
        commands: dict[str, Callable[[], None]] = {"undo": self.undo, "redo": self.redo, "speed": self.next_speed}
        if self.replay_controls:
            commands |= self.replay_controls.commands()
        else:
            commands |= {"restart": self.restart, "bot": self.watch, "hint": self.hints.ask, "pause": self._pause}
            commands["help"] = lambda: self.window.push(Help(self))
        if action in commands:
            commands[action]()
        return action in commands or self.replay_controls is not None

    def click(self, at: Point) -> None:
        if not self.replay_controls:
            self.click_board(at)

    def drag_control(self, at: Point) -> None:
        if self.replay_controls:
            self.replay_controls.drag(at)

    def click_board(self, at: Point) -> None:
        raise NotImplementedError

    def content_changed(self) -> None:
        if playthrough := self.playthrough.on_new_content():
            self.window.swap(self, playthrough.screen())

    def _step(self, change: Callable[[], Sequence[Event] | None]) -> None:
        try:
            events = change() or ()
        except Disagreement as disagreement:
            self.refuse(str(disagreement))
            return
        self.best_before = self.window.profile.progress.best(self.game.level)
        self.playthrough.keep()
        game = self.session.game.stage()
        if (game.level, game.seed) != (self.game.level, self.game.seed):
            self.window.swap(self, self.playthrough.screen())
            return
        before, self.game, self.state = self.state, game, self._state_of(game)
        self.idle, self._judged = 0, False
        self.timeline.finish()
        self.position_changed(before if events else self.state, events)

    def _state_of(self, game: Game) -> Json:
        return self.session.state if game is self.session.game else game.state()

    def _pause(self) -> None:
        self.window.push(Pause(self))

    def _paint_toolbar(self, ui: Ui) -> None:
        session, boxes = self.session, [self.toolbar.cell(index, 5, gap=6) for index in range(5)]
        ui.button("Back", boxes[0], self.back, label="", icon="back", tip="The game is saved after every move.")
        ui.button("Pause", boxes[1], self._pause, label="", icon="menu", key="pause")
        ui.button("Undo", boxes[2], self.undo if session.at else None, label="", icon="undo", key="undo")
        ui.button("Redo", boxes[3], self.redo if session.can_redo else None, label="", icon="redo", key="redo")
        speed = f"{self.window.settings.speed}\N{MULTIPLICATION SIGN}"
        ui.button("Speed", boxes[4], self.next_speed, label=speed, key="speed", tip="Of animation, bots and auto-play.")
