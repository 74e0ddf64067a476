"""The ways that are open to the person whose step it is."""

from recess.bots.yard import route_to, steps_to_hand_in
from recess.content.definitions.yard_ground import DIRECTIONS
from recess.state.yard import SWAP, YardState, player_in
from recess.views.kit.geometry import Point
from recess.views.yard.layout import Cell, cell_at, cell_if_present, cells_along


class RouteFinder:
    """It holds for one state, and works each route out once."""

    def __init__(self, state: YardState, *, picky: bool) -> None:
        """One who is `picky` goes round other trash."""
        player = player_in(state)
        self.start = cell_if_present(player)
        self.desk = [(row, col) for row, col in state["desk"]]
        self._state = state
        self._picky = picky
        self._steps_left = player["steps_left"]
        self._steps_to_desk = steps_to_hand_in(state) if state["bell"] else {}
        self._routes: dict[tuple[Cell, ...], list[str]] = {}

    def goals_at(self, point: Point) -> list[Cell]:
        """A click on the teacher's place means any side of it."""
        cell = cell_at(self._state["ground"], point)
        if cell is None:
            return []
        return self.desk if list(cell) == self._state["teacher"]["home"] else [cell]

    def route_to(self, goals: list[Cell]) -> list[str]:
        """The steps to the nearest of them."""
        if not goals:
            return []
        key = tuple(goals)
        if key not in self._routes:
            self._routes[key] = route_to(self._state, goals, picky=self._picky)
        return self._routes[key]

    def cells_of(self, route: list[str]) -> list[Cell]:
        """With the start; none if it has no steps."""
        steps = [move for move in route if not move.startswith(SWAP)]
        if self.start is None or not steps:
            return []
        return [self.start, *cells_along(self.start, steps)]

    def step_onto(self, goals: list[Cell], legal: list[str]) -> str | None:
        """The one that leads there, if they are a single cell next to the start."""
        if self.start is None:
            return None
        return next((step for step in legal if step in DIRECTIONS and cells_along(self.start, [step]) == goals), None)

    def steps_to_desk(self, cell: Cell | None) -> int:
        """Counted only where there is a bell."""
        return self._steps_to_desk.get(cell, 0) if cell else 0

    def is_late_after(self, steps: int, goal: Cell) -> bool:
        """Whether that walk leaves too little time to hand in."""
        if not self._steps_left:
            return False
        return steps + self.steps_to_desk(goal) > self._steps_left
