"""Trash as gear. Fitting it patches an ant exactly as a mod would."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Self, cast

from recess.components.colony.tags import ANY_ATTACK
from recess.components.common.layers import ANT
from recess.content.catalog import Content
from recess.content.checks.families import LARGEST_FAMILY, family_size
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import Depth
from recess.content.definitions.insects import Ant
from recess.content.level_patches import card_patch
from recess.content.problems import BadRequest
from recess.content.words.gear import Example, gear_changes

_MOST_EXAMPLES = 30


class Misfit(Exception):
    """The text says why this gear cannot go on this ant."""


class Outfitter:
    """Works each outfit out once."""

    def __init__(self, content: Content, night: Colony | None = None) -> None:
        """With a `night`, that level's patches go on before the gear."""
        self._content = content
        self._night = night
        self._fitted = lru_cache(maxsize=2048)(partial(_fit, content, night))

    def __reduce__(self) -> tuple[type[Self], tuple[Content, Colony | None]]:
        """A copy starts with an empty cache, since a cache cannot be pickled."""
        return type(self), (self._content, self._night)

    def ant(self, kind: str, depth: Depth | None = None, gear: Sequence[str] = ()) -> Ant:
        """As recruited at a depth, and with this gear. Raises `Misfit`."""
        ant = self._fitted(kind, depth, tuple(gear))
        if isinstance(ant, str):
            raise Misfit(ant)
        return ant

    def sentences(self, id: str) -> list[str]:
        """What an item's gear changes."""
        item = self._content.trash[id]
        if not item.gear:
            return ["It works without being fitted." if item.on else "It is no use to an ant."]
        return gear_changes(self._content, item, self.example(id))

    def example(self, id: str) -> Example | None:
        """For gear that `fits` one ability: the first ant that can take it."""
        fits = self._content.trash[id].fits
        if fits is None or fits == ANY_ATTACK:
            return None
        owners = (kind for kind, ant in self._content.ants.items() if ant.has(fits))
        for kind in islice(owners, _MOST_EXAMPLES):
            with suppress(Misfit):
                return Example(self._content.ants[kind], self.ant(kind, None, [id]))
        return None


def with_ants(content: Content, ants: Mapping[str, Ant]) -> Content:
    return content.with_definitions({ANT: ants})


def _fit(content: Content, night: Colony | None, kind: str, depth: Depth | None, gear: tuple[str, ...]) -> Ant | str:
    """The ant, or why there can be none. That is returned and not raised, so that it is cached too."""
    plain = content.ants[kind]
    items = [content.trash[id] for id in gear]
    for item in items:
        if not item.gear:
            return f"The {item.name} is good for a grade, but no use to an ant."
        if item.fits and not plain.has(item.fits):
            return f"{plain.name} lacks the ability that this improves: {item.fits.replace('-', ' ')}."

    patches: list[Mapping[str, Any]] = [card_patch(night, content, kind)] if night else []
    if depth:
        discount = max(0, min(depth.discount, plain.cost - 1))
        patches.append({"armor": {"add": depth.armor}, "cost": {"add": -discount}})
    if gear:
        patches += [item.gear or {} for item in items]
        patches.append({"look": {"carries": {"add": gear}}})
    try:
        patched, _ = content.patched(ANT, kind, patches)
    except BadRequest as error:
        if not gear:
            return plain
        return f"That does not fit {plain.name}: {error.reason}."

    ant = cast(Ant, patched)
    if family_size({**content.ants, kind: ant}, kind) > LARGEST_FAMILY:
        return f"With that, {plain.name} would split for ever."
    return ant
