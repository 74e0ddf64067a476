"""At the left of the bar: the food, the larder's limit, and the hearts."""

from recess.content.words.states import hearts_rule, larder_rule
from recess.state.colony import ColonyState
from recess.views.colony import tracks
from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import shared_size
from recess.views.kit.geometry import Box, Point, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, LIME, PLUM, WELL
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

_FOOD = Box(8, 8, 98, 110)
_FOOD_OVER_HEARTS = _FOOD._replace(height=70)
_HEARTS = Box(8, 81, 98, 37)


def food_icon_at(state: ColonyState) -> Point:
    x = _FOOD.left + 27 if state["income"] else _FOOD.x
    return (x, 25) if "hearts" in state else (x, 40)


def paint_stores(ui: Ui, state: ColonyState) -> None:
    """All but what `paint_counters` animates."""
    canvas = ui.canvas
    is_low = "hearts" in state
    box = _FOOD_OVER_HEARTS if is_low else _FOOD
    food = state["food"]
    larder = state["larder"]
    canvas.panel(box, WELL, rim="none")
    amount = str(food) if larder is None else f"{food}/{larder}"
    is_wasting = larder is not None and food + state["income"] > larder
    color = CORAL if is_wasting else GOLD
    size = shared_size([amount], (23 if is_low else 32) * ui.text_scale, box.width - 10)
    canvas.text(amount, box.x, 53 if is_low else 86, size, color, room=box.width - 10)
    sentences = []
    if income := state["income"]:
        y = food_icon_at(state)[1]
        ui.label(f"+{income}", box.right - 25, y, 17, LIME, room=42)
        sentences.append(f"{income} more comes at the end of each turn, beside what the ants bring in.")
    if larder is not None:
        gauge = Box(box.left + 10, box.bottom - 9, box.width - 20, 5)
        canvas.fill(gauge, PLUM)
        canvas.fill(gauge._replace(width=gauge.width * min(1, food / max(1, larder))), color)
        sentences.append(larder_rule(larder))
    if sentences and ui.readable("Larder", box):
        ui.tip(box, "Larder", sentences)
    if "hearts" in state:
        canvas.panel(_HEARTS, WELL, rim="none")
        if ui.readable("Hearts", _HEARTS):
            ui.tip(_HEARTS, "Hearts", [hearts_rule(state["hearts"])])


def paint_counters(canvas: Canvas, timeline: Timeline, state: ColonyState, text_scale: float) -> None:
    """The apple swells as a harvest reaches it, and the heart as one is lost or won."""
    flown = max((done for tween, done in timeline.playing(tracks.HARVEST) if tween.data.food > 0), default=0)
    swelling = 0 if timeline.reduced_motion else hump(max(0, flown - 0.7) / 0.3)
    canvas.icon("food", *food_icon_at(state), 28 if "hearts" in state else 46, grow=1 + 0.2 * swelling)
    if "hearts" in state:
        hearts = state["hearts"] - sum(change.data for change in timeline.to_come(tracks.HEARTS, tracks.NOBODY))
        grown = 1 + 0.4 * hump(timeline.motion(tracks.HEARTS, tracks.NOBODY))
        color = CREAM if hearts > 1 else CORAL
        canvas.icon("life" if hearts else "life-lost", _HEARTS.left + 27, _HEARTS.y, 30, grow=grown)
        canvas.text(str(hearts), _HEARTS.right - 27, _HEARTS.y, 23 * text_scale, color, room=48)
