"""Who came in during a move, and where. Those who went again are in no state, and are known by what brought them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.engine.events import Appeared, Attacked, Event, Played
from recess.state.colony import ColonyState
from recess.text import slug
from recess.views.colony.actors import Actor, Cast
from recess.views.colony.layout import TunnelPlace


class Entrance(NamedTuple):
    side: str
    kind: str
    at: TunnelPlace
    armor: int | None = None


def entrances_of(before: ColonyState, move: str, events: Sequence[Event]) -> dict[int, Entrance]:
    """Of those who were deployed, or came from the hive, by id."""
    ids = [event.who for event in events if isinstance(event, Appeared) and event.parent is None]
    match move.lower().split():
        case ["deploy", kind, tunnel, place]:
            return dict.fromkeys(ids, Entrance("ant", slug(kind), TunnelPlace(int(tunnel), int(place))))
    entering = (
        Entrance("bee", wave["kind"], TunnelPlace(wave["tunnel"], wave["place"]), wave["armor"])
        for wave in before["waves"]
        for _ in range(wave["count"])
    )
    return dict(zip(ids, entering, strict=False))


def with_newcomers(
    cast: Cast, actors: Mapping[int, Actor], entrances: Mapping[int, Entrance], events: Sequence[Event]
) -> dict[int, Actor]:
    """A spawn that is gone again, and could have been of several kinds, is left out."""
    everyone = dict(actors)
    latest: Attacked | None = None
    for event in events:
        match event:
            case Attacked():
                latest = event
            case Played(who, kind, tunnel, place):
                everyone[who] = cast.newcomer(who, "ant", kind, TunnelPlace(tunnel, place))
            case Appeared(who) if who in entrances:
                newcomer = cast.newcomer(who, *entrances[who])
                everyone.setdefault(who, newcomer).was = newcomer.was
            case Appeared(who, int(parent)) if who not in everyone and parent in everyone:
                targets = latest.targets if latest and latest.who == parent else []
                near = next((everyone[target] for target in targets if target in everyone), everyone[parent])
                if child := _child(cast, who, everyone[parent], near):
                    everyone[who] = child
    return everyone


def _child(cast: Cast, id: int, parent: Actor, near: Actor) -> Actor | None:
    side = parent.costume.maker.kind
    definition = cast.as_it_is(side, parent.was)
    kinds = {kind for each in (*definition.traits, *definition.reactions) for kind in getattr(each, "spawns", ())}
    if splits := getattr(definition, "splits", None):
        kinds.add(splits.into)
    if len(kinds) != 1:
        return None
    (kind,) = kinds
    if kind not in cast.content.insects(side):
        side = "ant" if side == "bee" else "bee"
    return cast.newcomer(id, side, kind, TunnelPlace(near.insect["tunnel"], near.insect["place"]))
