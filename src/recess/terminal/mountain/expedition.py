"""What the terminal adds to a pyramid on an expedition."""

from collections.abc import Iterator

from recess.content.catalog import Content
from recess.content.words.expeditions import bag_in_words, find_in_words, sights_in
from recess.engine.events import Bagged, Event, Lit, Shot
from recess.state.mountain import ExpeditionState, RoomState
from recess.terminal.mountain.pyramid import addresses
from recess.text import listed

CONTROLS = (
    "Type the number, the name or the address of an open room, such as b2, which burns 1 oil. "
    'Put "shoot", "flag", "tick" or "unmark" before it, or type "leave" to go home with the bag.'
)
LEGEND = "$ a find, x a dead Wumpus, o an arrow that missed"


def kit_line(content: Content, expedition: ExpeditionState) -> str:
    return f"Oil: {expedition['oil']}. Arrows: {expedition['arrows']}. {bag_in_words(content, expedition)}"


def sight_lines(content: Content, rooms: list[RoomState]) -> Iterator[str]:
    """One for each sort of thing that is in sight, with where."""
    places: dict[str, list[str]] = {}
    for room, address in addresses(rooms).items():
        for sight in sights_in(content, rooms[room]):
            places.setdefault(sight, []).append(address)
    for sight, where in places.items():
        yield f"  {', '.join(where)}: {sight}"


def event_lines(content: Content, rooms: list[RoomState], events: list[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Bagged(room, kind):
                yield f"Found in the {rooms[room]['name']}: {find_in_words(content, kind)}."
            case Lit(lit):
                names = [f"the {rooms[room]['name']}" for room in lit]
                yield f"Lit for free: {listed(names)}."
            case Shot(room, hit=True):
                yield f"A hit! The Wumpus in the {rooms[room]['name']} is dead, and smells no better."
            case Shot(room):
                yield f"A miss, so the {rooms[room]['name']} is safe."
