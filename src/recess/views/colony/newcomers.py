"""Who came in during a move, and where. Those who went again are in no state, and are known by what brought them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from recess.engine.events import Appeared, Attacked, Died, Event, Played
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
    cast: Cast,
    actors: Mapping[int, Actor],
    entrances: Mapping[int, Entrance],
    before: ColonyState,
    events: Sequence[Event],
) -> dict[int, Actor]:
    """A spawn that is gone again, and could have been of several kinds, is left out."""
    everyone = dict(actors)
    caught_at = _caught_by_the_ground(before, events)
    dead = set()
    latest: Attacked | None = None
    for event in events:
        match event:
            case Attacked():
                latest = event
            case Died(who):
                dead.add(who)
            case Played(who, kind, tunnel, place):
                everyone[who] = cast.newcomer(who, "ant", kind, TunnelPlace(tunnel, place))
            case Appeared(who) if who in entrances:
                newcomer = cast.newcomer(who, *entrances[who])
                everyone.setdefault(who, newcomer).was = newcomer.was
            case Appeared(who, int(parent)) if who not in everyone and parent in everyone:
                targets = latest.targets if latest and latest.who == parent else []
                near = next((everyone[target] for target in targets if target in everyone), everyone[parent])
                at = caught_at.get(who, TunnelPlace(near.insect["tunnel"], near.insect["place"]))
                if offspring := _offspring(cast, everyone[parent], is_dead=parent in dead):
                    everyone[who] = cast.newcomer(who, *offspring, at)
    return everyone


def _caught_by_the_ground(before: ColonyState, events: Sequence[Event]) -> dict[int, TunnelPlace]:
    """Where each of those was whom a piece of ground did something to."""
    places = {ground["id"]: TunnelPlace(ground["tunnel"], ground["place"]) for ground in before["ground"]}
    by_ground = (event for event in reversed(events) if isinstance(event, Attacked) and event.who in places)
    return {target: places[event.who] for event in by_ground for target in event.targets}


def _offspring(cast: Cast, parent: Actor, *, is_dead: bool) -> tuple[str, str] | None:
    """Its side and kind, if there is only one that it can be."""
    side = parent.costume.maker.kind
    definition = cast.as_it_is(side, parent.was)
    never = {"turn", "blocked"} if is_dead else {"dies"}
    reactions = [reaction for reaction in definition.reactions if not never.issuperset(reaction.when)]
    kinds = {kind for each in (*definition.traits, *reactions) for kind in getattr(each, "spawns", ())}
    if is_dead and (splits := getattr(definition, "splits", None)):
        kinds.add(splits.into)
    if len(kinds) != 1:
        return None
    (kind,) = kinds
    other_side = "ant" if side == "bee" else "bee"
    return (side if kind in cast.content.insects(side) else other_side), kind
