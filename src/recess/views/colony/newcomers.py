"""Who came in during a move. Those who went again are in no state, and are known only by their events."""

from collections.abc import Mapping, Sequence

from recess.engine.events import Appeared, Event, Played
from recess.views.colony.actors import Actor, Cast


def with_newcomers(cast: Cast, actors: Mapping[int, Actor], events: Sequence[Event]) -> dict[int, Actor]:
    everyone = dict(actors)
    for event in events:
        match event:
            case Played(who, kind, tunnel, place):
                everyone[who] = cast.newcomer(who, "ant", kind, cast.layout.nearest_place(tunnel, place))
            case Appeared(who, side=side, kind=kind, tunnel=tunnel, place=place, armor=armor):
                newcomer = cast.newcomer(who, side, kind, cast.layout.nearest_place(tunnel, place), armor)
                everyone.setdefault(who, newcomer).was = newcomer.was
    return everyone
