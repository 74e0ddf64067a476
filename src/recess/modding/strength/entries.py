"""What is compared: one level without the thing, with it, and with each built-in one of its kind in its place."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

from recess.components.common.layers import ANT, BEE, TRASH
from recess.content.catalog import Content
from recess.content.definitions.base import Definition, Level
from recess.content.definitions.colony import Colony, Wave
from recess.content.gear import Misfit, Outfitter
from recess.content.level_patches import as_played_in
from recess.content.problems import BadRequest, Problem
from recess.worlds.colony.draws import drawn

_COMPARABLE_KINDS = (ANT, BEE, TRASH)
_MOST_YARDSTICKS = 24
"""They share a seed's effort, so with more each would be searched too little."""
Changes = Mapping[str, Mapping[str, Definition]]
"""By kind and id."""


class Setup(NamedTuple):
    """A level, and the definitions that are otherwise in it than in the content."""

    level: Colony
    changes: Changes
    card: str | None = None
    """If a win does without this one, it owes nothing to the thing."""
    extra_bee: str | None = None

    def level_for(self, content: Content, seed: int) -> Colony:
        """One more bee comes in each turn that has some. No tunnel is drawn for it, so the others' stay the same."""
        level = drawn(as_played_in(self.level, content), self.level, seed)
        turns = sorted({wave.turn for wave in level.waves}) if self.extra_bee else []
        tunnels = cycle(range(len(level.rows)))
        more = (Wave.model_construct(turn=turn, bee=self.extra_bee, tunnel=next(tunnels)) for turn in turns)
        return level.changed(waves=(*level.waves, *more))


class Entrant(NamedTuple):
    title: str
    name: str
    setups: tuple[Setup, ...]
    """The ways to use it, of which the best counts."""


class Field(NamedTuple):
    kind: str
    without: Setup
    subject: Entrant
    built_in: tuple[Entrant, ...]


def field_for(title: str, level_title: str, content: Content, unmodded: Content) -> Field:
    """If a mod changes a built-in thing, it is as it was in all but its own entry."""
    kind, id = content.find(title, _COMPARABLE_KINDS)
    level = _level(content, level_title)
    own = content.definitions[kind][id]
    before = unmodded.definitions[kind].get(id)
    is_changed = before is not None and before != own
    as_before: Changes = {kind: {id: before}} if before and is_changed else {}
    if kind == TRASH:
        level = _with_a_wearer(level, id, content)
    others = [other for other in _yardsticks(kind, content.level(level_title), content, unmodded) if other != id]
    built_in = (_entry(kind, other, level, content, as_before) for other in others if other not in _cards(kind, level))
    without = level
    if id in _cards(kind, level) and not is_changed:
        without = level.changed(ants=tuple(card for card in _cards(kind, level) if card != id))
    return Field(
        kind,
        Setup(without, as_before),
        _entry(kind, id, level, content, {}),
        tuple(entry for entry in built_in if entry.setups),
    )


def _yardsticks(kind: str, level: Level, content: Content, unmodded: Content) -> list[str]:
    """The cards that the level can draw, or else the oldest of the kind. Those that a mod changes are left out."""
    built_in = unmodded.definitions[kind]
    unchanged = [id for id, definition in built_in.items() if content.definitions[kind].get(id) == definition]
    if kind == ANT and isinstance(level, Colony) and level.draw and level.draw.cards:
        return [id for id in unchanged if id in level.draw.every_card]
    offered = [id for id in unchanged if unmodded.drafts[kind, id].values.get("listed", True)]
    return sorted(offered, key=lambda id: unmodded.mod_index.edition_of(kind, id))[:_MOST_YARDSTICKS]


def _level(content: Content, title: str) -> Colony:
    level = content.level(title)
    if not isinstance(level, Colony) or level.hand is not None or level.is_endless:
        need = "a colony that has starting food and an end, so no puzzle and no endless one"
        raise BadRequest([Problem("--level", None, f"{title} will not do: it must be {need}")])
    draw = level.draw and level.draw.model_copy(update={"cards": None})  # Its own cards would blur the comparison.
    return level.changed(challenge=None, prompts=(), draw=draw)


def _cards(kind: str, level: Colony) -> tuple[str, ...]:
    return level.ants or () if kind == ANT else ()


def _entry(kind: str, id: str, level: Colony, content: Content, changes: Changes) -> Entrant:
    setups = {ANT: _as_a_card, BEE: _in_the_waves, TRASH: _as_gear}[kind](id, level, content, changes)
    return Entrant(f"{kind}.{id}", content.things(kind)[id].name, tuple(setups))


def _as_a_card(id: str, level: Colony, content: Content, changes: Changes) -> Iterator[Setup]:
    cards = level.ants or ()
    if id in cards:
        yield Setup(level, changes)
    else:
        yield Setup(level.changed(ants=(*cards, id)), changes, card=id)


def _in_the_waves(id: str, level: Colony, content: Content, changes: Changes) -> Iterator[Setup]:
    yield Setup(level, changes, extra_bee=id)


def _as_gear(id: str, level: Colony, content: Content, changes: Changes) -> Iterator[Setup]:
    """Owned, and on each of the level's ants that it fits."""
    owned = level.changed(owns=(*level.owns, id))
    works_unfitted = bool(content.trash[id].on)
    if works_unfitted:
        yield Setup(owned, changes)
    for wearer, geared in _fittings(id, level.ants or (), content):
        yield Setup(owned, {**changes, ANT: {wearer: geared}}, card=None if works_unfitted else wearer)


def _with_a_wearer(level: Colony, item: str, content: Content) -> Colony:
    """If it fits none of the level's ants, the first that it does fit joins them."""
    cards = level.ants or ()
    wearer, _ = next(_fittings(item, (*cards, *content.offered(ANT)), content), (None, None))
    return level if wearer in (None, *cards) else level.changed(ants=(*cards, wearer))


def _fittings(item: str, ants: tuple[str, ...], content: Content) -> Iterator[tuple[str, Definition]]:
    outfitter = Outfitter(content)
    for ant in ants:
        with suppress(Misfit):
            yield ant, outfitter.ant(ant, gear=[item])
