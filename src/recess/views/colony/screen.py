from collections.abc import Sequence

from recess.bots.colony.forecast import forecast
from recess.bots.colony.stops import situation_of
from recess.engine.events import Event
from recess.state import State, as_colony
from recess.state.colony import ColonyState
from recess.views.colony import markings, words
from recess.views.colony.actors import Cast, in_drawing_order
from recess.views.colony.advice import (
    ColonyAdvice,
    advice_on,
    paint_arrow,
    paint_banner,
    paint_colony_challenge,
    paint_offer_to_finish,
)
from recess.views.colony.animator import MOST_EVENTS, EventAnimator
from recess.views.colony.bar import BAR, ColonyBar, paint_bar, paint_countdown
from recess.views.colony.belongings import belongings_poses, paint_belongings
from recess.views.colony.cards import CARDS_A_PAGE, card_page, pointed_card
from recess.views.colony.culprit import culprit_among
from recess.views.colony.effects import paint_effects, paint_harvest, shake
from recess.views.colony.forecast import paint_forecast, paint_warning, warning_of
from recess.views.colony.ground import GroundLayer
from recess.views.colony.insects import paint_insects
from recess.views.colony.layout import FIRST_PLACE, ColonyLayout, TunnelPlace, by_place
from recess.views.colony.moves import EVICTOR, REMOVER, TOOLS, move_for
from recess.views.colony.newcomers import with_newcomers
from recess.views.colony.pace import Mode, TurnPace
from recess.views.colony.pointing import PointedPlace, paint_pointed_place
from recess.views.colony.queen import queen_of
from recess.views.colony.reach import paint_reach_in
from recess.views.colony.scenery import colony_scenery
from recess.views.colony.stores import food_icon_at, paint_counters
from recess.views.colony.wave_signs import paint_wave_signs
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.keys import CARD_ACTIONS, PAGE_TURNS
from recess.views.kit.ui import PaintCache, Ui
from recess.views.play.dialogs import HelpRow
from recess.views.play.screen import PlayScreen
from recess.views.play.stars import hint_cost
from recess.views.play.verdict import Verdict

_BOT_SECONDS = 0.35


class ColonyScreen(PlayScreen[ColonyState]):
    toolbar_box = Box(8, 134, 234, 38)
    scrubber_box = Box(250, 132, 620, 42)
    status_corner = (1272, 135)
    has_cards = True

    def narrow(self, state: State) -> ColonyState:
        return as_colony(state)

    def set_up(self) -> None:
        self.layout = ColonyLayout(self.state["map"])
        area = Box(0, BAR.height, SCREEN.width, SCREEN.height - BAR.height)
        self.camera = BoardCamera(area, self.layout.board, readable=0.29, farthest=0.25)
        self._cast = Cast(self.content, self.layout)
        self.ground = GroundLayer(self.content, self.layout, self.state)
        self._queen = queen_of(self.game)
        self._held: str | None = None
        self._pointed_card: str | None = None
        self._page = 0
        self._pace = TurnPace(self.game, situation_of(self.state, ()), self.window.notices.say)
        self._cursor: TunnelPlace | None = None
        self._pointed_at: object = None
        self._pointed_since = 0.0

    def make_scenery(self, backdrop: bytes | None) -> None:
        self._backdrop = backdrop
        at_night = self.state["dawn"] is not None
        self._scenery = colony_scenery(self.layout, self.ground.pools, self.camera.bounds, backdrop, at_night=at_night)

    def position_changed(self, before: ColonyState, events: Sequence[Event]) -> None:
        pools = self.ground.pools
        self.ground.follow(self.state)
        if self.ground.pools is not pools:
            self.make_scenery(self._backdrop)
        actors = self._cast.actors(before, self.state)
        if events and self._pace.mode is not Mode.FINISHING:
            shown = events if len(events) <= MOST_EVENTS else ()
            actors = with_newcomers(self._cast, actors, shown)
            belongings = belongings_poses(self.layout, before)
            EventAnimator(self.timeline, self._cast, actors, self.ground, belongings, shown).animate()
        self._actors = in_drawing_order(actors)
        self._culprit = culprit_among(actors, self.state, events)
        self._ants = by_place(self.state["ants"])
        self._bees = by_place(self.state["bees"])
        self._coming = by_place(self.state["waves"])
        self._legal = set(self.game.moves())
        self._bar_cache = PaintCache()
        self._look_ahead()
        self._pace.follow(self.game, situation_of(self.state, self._legal), events, self.forecast)

    def on_show_view(self) -> None:
        self._look_ahead()  # The settings may have changed meanwhile.

    def point_out(self, move: str) -> None:
        """Bring its card and its place into view."""
        advice = self._advice()
        if advice is None or advice.at is None:
            return
        kinds = [card["kind"] for card in self.state["cards"]]
        if advice.ant in kinds:
            self._page = kinds.index(advice.ant) // CARDS_A_PAGE
        self.camera.reveal(*self.layout.box(advice.at).centre)

    def take_over(self) -> None:
        super().take_over()
        self._pace.stop()

    def play_on(self, seconds: float) -> None:
        is_due = self._pace.tick(seconds, at_rest=self.timeline.over)
        if self.bot and self.timeline.over and self.idle > _BOT_SECONDS:
            self.let_bot_move()
        elif is_due:
            self.attempt("end")

    def act_on_board(self, action: str) -> None:
        if action in ARROWS:
            self._move_cursor(*ARROWS[action])
        elif action == "confirm" and self._cursor:
            self._use_held(self._cursor)
        elif action == "confirm":
            self._move_cursor(0, 0)
        elif action == "pass":
            self._end_turn()
        elif action == "auto":
            self.stop_bot()
            self._pace.switch_auto_play()
        elif action == "play-on":
            self._switch_playing_on()
        elif action == "forecast":
            self.window.adjust(forecast=not self.window.settings.forecast)
            self._look_ahead()
        elif action == "remover":
            self._hold(REMOVER)
        elif action in PAGE_TURNS:
            self._page += PAGE_TURNS[action]
        elif action in CARD_ACTIONS:
            cards = card_page(self.state, self._page).items
            index = CARD_ACTIONS.index(action)
            if index < len(cards):
                self._hold(cards[index]["kind"])

    def click_board(self, at: Point) -> None:
        if place := self.layout.place_at(at):
            self._use_held(place)

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self.window.keys, self.state, hint_cost(self.window.content, self.session.game))

    def verdict(self) -> Verdict:
        best_to_beat = self.best_before if self.session.is_earnest else None
        return words.verdict(self.content, self.state, self._queen, self._culprit, best_to_beat)

    def paint_world(self, ui: Ui) -> None:
        pointed = self._pointed_place(ui)
        with ui.canvas.through(self.camera, shake(self.timeline)):
            self._paint_board(ui, pointed)
        paint_belongings(ui, self.content, self.layout, self.camera, self.state)
        self._paint_advice(ui)
        self._paint_pointing(ui, pointed)
        self._paint_bar(ui)
        paint_harvest(ui.canvas, self.timeline, self.camera, food_icon_at(self.state))

    def _paint_board(self, ui: Ui, pointed: TunnelPlace | None) -> None:
        canvas = ui.canvas
        canvas.backdrop(self._scenery, self.camera.bounds, self.playthrough.colony_tint)
        self.ground.paint(canvas, self.timeline, self.camera.view)
        if not any("crowned" in ant["marks"] for ant in self.state["ants"]):
            markings.paint_queen_at_home(canvas, self.timeline, self.layout, self._queen)
        if offered := self._pointed_card or self._held:
            free = [at for at in self.layout.places_in(self.camera.view) if move_for(offered, at) in self._legal]
            markings.paint_free_places(canvas, self.layout, free)
        if pointed:
            self._paint_reach_from(canvas, pointed)
        elif self._pointed_card:
            markings.paint_reach_of_card(canvas, self.content, self.layout, self.camera.view, self._pointed_card)
        near = self.camera.view.grown(120)
        in_view = [actor for actor in self._actors.values() if near.holds(actor.end.x, actor.end.y)]
        cheering = self.game.outcome == "won" and self.timeline.over
        paint_insects(canvas, self.content, self.timeline, in_view, self.camera.zoom, cheering=cheering)
        paint_wave_signs(ui, self.content, self.layout, self.camera, self._coming, self.state, self._ants, self._bees)
        if self.forecast and self.timeline.over:
            paint_forecast(canvas, self.content, self.layout, self.camera, in_view, self.forecast)
        paint_effects(canvas, self.timeline)

    def _paint_reach_from(self, canvas: Canvas, at: TunnelPlace) -> None:
        held = self._held
        allowed = held is not None and move_for(held, at) in self._legal
        if held and allowed and held not in TOOLS:
            markings.paint_held_ant(canvas, self.content, self.layout, self.camera.view, held, at)
        else:
            ground = self.content.grounds[self.ground.kinds[at]]
            paint_reach_in(
                canvas, self._cast, self.camera.view, at, self._ants.get(at, []), self._bees.get(at, []), ground
            )
        if held in TOOLS:
            markings.paint_held_remover(canvas, self.layout, at, allowed=allowed)

    def _paint_pointing(self, ui: Ui, at: TunnelPlace | None) -> None:
        if (at, self.session.at) != self._pointed_at:
            self._pointed_at = (at, self.session.at)
            self._pointed_since = self.age
        if at is None:
            return
        place = PointedPlace(
            box=self.layout.box(at),
            ants=self._ants.get(at, []),
            bees=[self._actors[bee["id"]] for bee in self._bees.get(at, [])],
            ground=None if self.ground.is_bare(at) else self.content.grounds[self.ground.kinds[at]],
            seconds=self.age - self._pointed_since,
        )
        paint_pointed_place(ui, self.content, self.timeline, self.camera, place, self.forecast)

    def _paint_advice(self, ui: Ui) -> None:
        warning = warning_of(self.forecast)
        if self.forecast and warning:
            paint_warning(ui.canvas, self.camera, self._actors, self.forecast, warning)
        if challenge := self.state["challenge"]:
            paint_colony_challenge(ui, challenge)
        offers_to_finish = self._pace.is_won and not (self.bot or warning)
        if offers_to_finish:
            paint_offer_to_finish(ui, self._switch_playing_on)
        advice = self._advice()
        if advice is None or self.replay_controls:
            return
        if advice.at:
            with ui.canvas.through(self.camera):
                paint_arrow(ui.canvas, self.timeline, self.layout.box(advice.at))
        paint_banner(ui, self.content, advice, below_warning=warning is not None or offers_to_finish)

    def _paint_bar(self, ui: Ui) -> None:
        bar = ColonyBar(
            held=self._held,
            page=self._page,
            mode=self._pace.mode,
            is_won=self._pace.is_won,
            has_bot=self.has_bot,
            bot_playing=self.bot is not None,
            hint_cost=hint_cost(self.window.content, self.session.game),
            forecast_on=self.window.settings.forecast,
            forecast=self.forecast,
            hold=self._hold,
            end_turn=self._end_turn,
            act=self.act,
        )
        paint_bar(ui, self.content, self.state, bar, self._bar_cache)
        paint_counters(ui.canvas, self.timeline, self.state, ui.text_scale)
        if (countdown := self._pace.countdown) is not None:
            paint_countdown(ui.canvas, countdown)
        self._pointed_card = pointed_card(ui, card_page(self.state, self._page))

    def _pointed_place(self, ui: Ui) -> TunnelPlace | None:
        if point := self.camera.board_point(ui.pointer):
            return self.layout.place_at(point)
        return None if ui.pointer or ui.focus else self._cursor

    def _advice(self) -> ColonyAdvice | None:
        return advice_on(self.content, self.hints, self.state["prompt"], self._legal, self.window.keys)

    def _hold(self, kind: str) -> None:
        is_second_pick = kind == self._held == REMOVER
        self._held = EVICTOR if is_second_pick and "evict" in self.state else kind
        self._pace.interrupt()

    def _use_held(self, at: TunnelPlace) -> None:
        if self._held is None:
            self.refuse("Pick a card first.")
        else:
            self.stop_bot()
            self.attempt(move_for(self._held, at))

    def _end_turn(self) -> None:
        self._pace.interrupt()
        if not self.game.outcome:
            self.attempt("end")

    def _switch_playing_on(self) -> None:
        self.stop_bot()
        if not self.game.outcome and (reason := self._pace.switch_playing_on()):
            self.refuse(f"{reason} {self.window.keys.label('pass')} ends the turn all the same.")

    def _move_cursor(self, right: int, down: int) -> None:
        if self._cursor:
            self._cursor = self.layout.nearest_place(self._cursor.tunnel + down, self._cursor.place + right)
        else:
            self._cursor = FIRST_PLACE
        self.camera.reveal(*self.layout.box(self._cursor).centre)

    def _look_ahead(self) -> None:
        wanted = self.window.settings.forecast and not (self.game.outcome or self.replay_controls)
        has_a_future = self._actors or self.state["ground"] or self.state["breached"]
        self.forecast = forecast(self.game, self.state) if wanted and has_a_future else None
