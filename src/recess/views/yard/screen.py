import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from recess.bots.yard import warning_for
from recess.bots.yard.handing_in import EmptyProjectGuard
from recess.engine.events import Event
from recess.state import State, as_yard
from recess.state.yard import YardState, player_in, swap_move
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import side_panel
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.keys import CARD_ACTIONS, PAGE_TURNS, SECOND
from recess.views.kit.ui import Ui
from recess.views.play.banners import paint_advice
from recess.views.play.dialogs import HelpRow
from recess.views.play.screen import PlayScreen
from recess.views.play.stars import hint_cost
from recess.views.play.verdict import Verdict
from recess.views.yard import advice, field, words
from recess.views.yard.animator import RoundAnimator
from recess.views.yard.cards import paint_cards, paint_small_cards, room_below_small_cards
from recess.views.yard.guide import TrashGuide
from recess.views.yard.half_time import HalfTime
from recess.views.yard.layout import Cell, board, box_of, cell_at, cell_if_present, cell_of, centre
from recess.views.yard.painting import YardOverlay, paint_board
from recess.views.yard.panel import SIDE, paint_buttons, paint_clock, room_for_cards
from recess.views.yard.pockets import paint_flying_items
from recess.views.yard.routes import RouteFinder
from recess.views.yard.scenery import yard_scenery
from recess.views.yard.swap_panel import SwapPanel, paint_swap_panel, swap_panel_for
from recess.views.yard.tracks import STEP_SECONDS
from recess.views.yard.trash_list import TrashList

_STEPS = {"up": "north", "down": "south", "left": "west", "right": "east", "pass": "wait"}
_SPECTATED_SECONDS = 0.03
_MOST_ROUNDS_A_FRAME = 60


class _Pointing(NamedTuple):
    cell: Cell | None
    goals: list[Cell]
    """Where a click would lead."""
    row: Box | None = None
    """Of the list of trash, if the pointing is done there."""


class YardScreen(PlayScreen[YardState]):
    toolbar_box = Box(904, 8, 366, 42)
    scrubber_box = Box(904, 646, 366, 64)
    status_corner = (884, 6)

    def narrow(self, state: State) -> YardState:
        return as_yard(state)

    def set_up(self) -> None:
        ground = self.state["ground"]
        area = SCREEN._replace(width=SIDE.left)
        whole_yard = board(ground, area.width / area.height)
        self.camera = BoardCamera(area, whole_yard, readable=0.7, farthest=0.3, largest_fit=1.8)
        self.two_players = self.state["players"] > 1
        if self.two_players:
            self.help_topic += "-shared"
        elif self.state["bell"]:
            self.help_topic += "-bell"
        self._guide = TrashGuide(self.content, self.playthrough.about_trash, tells_of_gear=self.playthrough.keeps_trash)
        self._guard = EmptyProjectGuard()
        self._goals: dict[int, list[Cell]] = {}
        """By seat, as are the steps that were keyed in ahead of their turn."""
        self._early_steps: dict[int, str] = {}
        self._rounds_spectated = 0

    def make_scenery(self, backdrop: bytes | None) -> None:
        self._scenery = yard_scenery(self.state["ground"], self.state["teacher"], self.camera.bounds, backdrop)

    def position_changed(self, before: YardState, events: Sequence[Event]) -> None:
        state = self.state
        if before["leg"]["number"] == state["leg"]["number"]:
            RoundAnimator(self.timeline, self.content, before, state).animate(events)
        self._routes = RouteFinder(state, picky=self.playthrough.keeps_trash)
        self._trash_list: TrashList | None = None
        if self.playthrough.keeps_trash:
            self._trash_list = TrashList(state["litter"], room_below_small_cards(state, room_for_cards(state)))
        self._inspected: Cell | None = None
        """The trash whose tip the keys have asked for."""
        # Nobody walks on to trash that somebody else got to first.
        gone = set(map(cell_of, before["litter"])) - set(map(cell_of, state["litter"]))
        self._goals = {seat: goals for seat, goals in self._goals.items() if gone.isdisjoint(goals)}
        present = [cell for cell in map(cell_if_present, state["classmates"]) if cell]
        followed = self._routes.start or next(iter(present), cell_of(state["teacher"]))
        self.camera.reveal(*centre(*followed))

    def take_over(self) -> None:
        super().take_over()
        self._goals.clear()
        self._early_steps.clear()
        self._rounds_spectated = 0

    def play_on(self, seconds: float) -> None:
        seat = self.state["seat"]
        rested = self.idle >= STEP_SECONDS
        if self.game.spectating:
            if self.idle > _SPECTATED_SECONDS:
                self._spectate()
        elif self.bot:
            if rested and self.timeline.over:
                self.let_bot_move()
        elif self.state["leg"]["over"]:
            if self.timeline.over:
                self.take_over()
                next_leg = partial(self.attempt, "wait")
                self.window.push(HalfTime(self.window, self.content, self.state, next_leg, self.undo))
        elif seat in self._early_steps:
            self._step_unless_warned(self._early_steps.pop(seat))
        elif rested and seat in self._goals:
            self._walk_on(seat)

    def act_on_board(self, action: str) -> None:
        if not self._takes_orders():
            return
        if step := _STEPS.get(action.removeprefix(SECOND)):
            self._take_step(1 if action.startswith(SECOND) else 0, step)
        elif action in PAGE_TURNS:
            self._inspect(PAGE_TURNS[action])
        elif action in CARD_ACTIONS:
            self._swap(CARD_ACTIONS.index(action))
        elif action == "hand-in":
            self._walk_to(self._routes.desk)

    def click_board(self, at: Point) -> None:
        goals = self._routes.goals_at(at)
        if goals and self._takes_orders():
            self._walk_to(goals)

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self.content, self.state, self.window.keys, has_bot=self.has_bot)

    def verdict(self) -> Verdict:
        return words.verdict(self.content, self.state)

    def paint_world(self, ui: Ui) -> None:
        hint = None if self.replay_controls else self.hints.words(self.state["prompt"])
        in_a_week = self.game is not self.session.game
        banner = advice.banner_box(ui, hint, self.camera, self.state, in_a_week=in_a_week) if hint else None
        player = self.camera.box_on_screen(field.figure_box(self._routes.start)) if self._routes.start else None
        swap_panel = self._swap_panel(player, banner)
        swap_box = swap_panel.box if swap_panel else None
        pointing = self._pointing(ui, covered=swap_box)
        overlay = self._overlay(pointing)

        with ui.canvas.through(self.camera):
            ui.canvas.backdrop(self._scenery, self.camera.bounds)
            paint_board(ui, self.timeline, self.camera, self.content, self._guide, self.state, overlay)
        field.paint_edge_signs(ui.canvas, self.camera, self.content, self.state)
        self._paint_terms(ui)
        if hint and banner:
            paint_advice(ui, hint, banner)
        in_view = filter(None, [*overlay.walk, *overlay.hinted, pointing.cell])
        with ui.tips_in(advice.tip_clearing(self.camera, in_view, [player, banner, swap_box])):
            if pointing.cell:
                beside = pointing.row or self.camera.box_on_screen(box_of(*pointing.cell))
                advice.offer_trash_tip(ui, self._guide, self.state["litter"], pointing.cell, beside)
            if swap_panel:
                paint_swap_panel(ui, self._guide, swap_panel, self.hints.next_move(), self._swap)
            side_panel(ui.canvas, SIDE)
            paint_clock(ui.canvas, self.timeline, self.state, self._routes.steps_to_desk(self._routes.start))
            pockets = self._paint_cards(ui, pointing.cell)
        self._paint_buttons(ui)
        paint_flying_items(ui.canvas, self.timeline, self.camera, pockets)

    def _overlay(self, pointing: _Pointing) -> YardOverlay:
        goals = self._goals.get(self.state["seat"]) or pointing.goals
        walk = self._routes.cells_of(self._routes.route_to(goals))
        is_listed = self._trash_list and any(cell_of(trash) == pointing.cell for trash in self.state["litter"])
        return YardOverlay(
            walk=walk,
            is_late=bool(walk) and self._routes.is_late_after(len(walk) - 1, walk[-1]),
            hinted=self._routes.cells_of(self.hints.moves_left()),
            lit=pointing.cell if is_listed else None,
        )

    def _paint_terms(self, ui: Ui) -> None:
        state = self.state
        if challenge := state["challenge"]:
            advice.paint_yard_challenge(ui, challenge, self.camera.area, over=state["outcome"] is not None)
        if lesson := state["lesson"]:
            advice.paint_lesson(ui.canvas, self.content, lesson, self.camera.area)

    def _paint_cards(self, ui: Ui, pointed: Cell | None) -> dict[int, Point]:
        """Returns, by classmate, the pocket that a find should fly to."""
        room = room_for_cards(self.state)
        if self._trash_list is None:
            return paint_cards(ui, self.content, self._guide, self.timeline, self.state, room)
        self._trash_list.paint(ui, self._guide, pointed, self._fetch)
        return paint_small_cards(ui, self.content, self._guide, self.timeline, self.state, room)

    def _paint_buttons(self, ui: Ui) -> None:
        enabled = not (self.game.spectating or self.game.outcome)
        cost = hint_cost(self.window.content, self.session.game)
        paint_buttons(
            ui,
            self.state["seat"],
            self.act,
            cost,
            enabled=enabled,
            has_bot=self.has_bot,
            bot_playing=self.bot is not None,
        )

    def _swap_panel(self, player: Box | None, banner: Box | None) -> SwapPanel | None:
        """None in passing, and while the player is not the one who decides."""
        if player is None or self.bot or self.replay_controls or self.state["seat"] in self._goals:
            return None
        return swap_panel_for(self.state, self.camera.area, player, banner)

    def _pointing(self, ui: Ui, covered: Box | None) -> _Pointing:
        """In the list, with the mouse on the board, or with the keys."""
        point = None if covered and ui.hovers(covered) else self.camera.board_point(ui.pointer)
        if self._trash_list and (row := self._trash_list.pointed_row(ui)):
            return _Pointing(row.cell, [] if self.bot else [row.cell], row.box)
        if point:
            cell = self._inspected if self.two_players else cell_at(self.state["ground"], point)
            return _Pointing(cell, [] if self.bot else self._routes.goals_at(point))
        return _Pointing(self._inspected, [self._inspected] if self._inspected and not ui.pointer else [])

    def _takes_orders(self) -> bool:
        return not self.game.spectating and not self.state["leg"]["over"]

    def _spectate(self) -> None:
        """Faster and faster, so that even a rival who wanders for thousands of rounds is soon done."""
        for _ in range(min(_MOST_ROUNDS_A_FRAME, 1 + self._rounds_spectated // 40)):
            if self.game.spectating and self.attempt("wait"):
                self._rounds_spectated += 1

    def _inspect(self, by: int) -> None:
        """Through the known trash, nearest first."""
        here = self._routes.start
        cells = [cell_of(trash) for trash in self.state["litter"] if trash["kind"]]
        if here is None or not cells:
            return
        cells.sort(key=partial(math.dist, here))
        index = cells.index(self._inspected) + by if self._inspected in cells else 0
        self._inspected = cells[index % len(cells)]
        self.camera.reveal(*centre(*self._inspected))

    def _take_step(self, seat: int, step: str) -> None:
        self.stop_bot()
        self._goals.pop(seat, None)
        if seat == self.state["seat"]:
            self._step_unless_warned(step)
        else:
            self._early_steps[seat] = step

    def _step_unless_warned(self, step: str) -> None:
        if warning := self._guard.warning_for_move(self.state, step, self.game.moves()):
            self.stop_key_repeat()
            self.refuse(warning)
        else:
            self.attempt(step)

    def _swap(self, pocket: int) -> None:
        if self.state["swaps"] and pocket < len(player_in(self.state)["pockets"]):
            self._take_step(self.state["seat"], swap_move(pocket))

    def _fetch(self, cell: Cell) -> None:
        if self._takes_orders() and not self.game.outcome:
            self._walk_to([cell])

    def _walk_to(self, goals: list[Cell]) -> None:
        """A single step is taken even if it is a risk."""
        self.stop_bot()
        if warning := self._guard.warning_for_walk(self.state, goals):
            self.refuse(warning)
        elif step := self._routes.step_onto(goals, self.game.moves()):
            self._take_step(self.state["seat"], step)
        elif self._routes.route_to(goals):
            self._goals[self.state["seat"]] = goals
        elif self._routes.start not in goals:
            safe = " that is proved safe" if self.state["minefield"] else ""
            self.refuse(f"There is no way there just now{safe}.")

    def _walk_on(self, seat: int) -> None:
        route = self._routes.route_to(self._goals[seat])
        warning = warning_for(self.state, route[0]) if route else None
        if len(route) <= 1 or warning:
            del self._goals[seat]
        if warning:
            self.refuse(warning)
        elif route:
            self.attempt(route[0])
