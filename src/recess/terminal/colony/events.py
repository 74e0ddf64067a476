"""What happened in a colony's move that its board does not show. Plain hits and steps are left to the board."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from recess.content.catalog import Content
from recess.content.words.states import ability_name
from recess.engine.events import (
    Appeared,
    Attacked,
    Became,
    Cured,
    Event,
    GroundChanged,
    Harvested,
    HeartsChanged,
    Played,
    Pushed,
    Removed,
    Revived,
    Tried,
)
from recess.state.colony import ColonyState
from recess.text import capitalized, counted

_MOST_LINES = 20
_MOST_TARGETS = 3
_UNKNOWN = "something"
"""Ground that was laid and spent within the move."""


def event_lines(content: Content, before: ColonyState, after: ColonyState, events: Sequence[Event]) -> Iterator[str]:
    names = _names(after) | _names(before)
    for event in events:
        if isinstance(event, Played | Appeared):
            names[event.who] = _name(event.kind, event.tunnel, event.place)
    lines = Counter(filter(None, (_line(content, names, event) for event in events)))
    for line, count in list(lines.items())[:_MOST_LINES]:
        times = f" ({count} times)" if count > 1 else ""
        yield f"{capitalized(line)}{times}."
    if len(lines) > _MOST_LINES:
        yield f"And {len(lines) - _MOST_LINES} more."


def _line(content: Content, names: Mapping[int, str], event: Event) -> str | None:
    id = getattr(event, "who", None)
    who = names.get(id, _UNKNOWN) if isinstance(id, int) else _UNKNOWN
    match event:
        case Played():
            return f"{who} is played"
        case Attacked(means="reactions", targets=targets):
            others = [names.get(target, _UNKNOWN) for target in targets if target != id]
            whom = ", ".join(others) if len(others) <= _MOST_TARGETS else counted(len(others), "insect")
            return f"{who} affects {whom}" if others else None
        case Tried(ability=ability, worked=worked):
            return f"{who} has {'luck' if worked else 'no luck'} with {ability_name(ability).lower()}"
        case Cured(status=status):
            return f"{who} is no longer {content.statuses[status].name}"
        case Pushed(tunnel=tunnel, place=place):
            return f"{who} is moved to {tunnel} {place}"
        case Became(kind=kind):
            return f"{who} becomes {kind}"
        case Revived():
            return f"{who} falls, and gets up again"
        case Removed():
            return f"{who} is gone"
        case Appeared(parent=int(parent)):
            return f"{who} comes from {names.get(parent, _UNKNOWN)}"
        case Harvested(food=food) if food < 0:
            return f"{who} takes {-food} food"
        case HeartsChanged(hearts=hearts):
            return f"{who} {'restores' if hearts > 0 else 'takes'} {counted(abs(hearts), 'heart')}"
        case GroundChanged(tunnel, place, kind):
            return f"the ground at {tunnel} {place} turns to {kind}"
    return None


def _names(state: ColonyState) -> dict[int, str]:
    things = (*state["ants"], *state["bees"], *state["ground"])
    on_the_board = {thing["id"]: _name(thing["kind"], thing["tunnel"], thing["place"]) for thing in things}
    return on_the_board | {trash["id"]: f"the {trash['kind']}" for trash in state["owned"]}


def _name(kind: str, tunnel: int, place: int) -> str:
    return f"the {kind} at {tunnel} {place}"
