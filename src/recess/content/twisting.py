"""A school year's ants, bees, levels and numbers, as its twists leave them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from typing import Any, Self, TypeVar, cast

from recess.components.common.layers import ANT, BEE, STATUS
from recess.content.catalog import Content
from recess.content.change import is_change
from recess.content.checks.families import LARGEST_FAMILY, family_size
from recess.content.checks.levels import is_playable
from recess.content.definitions.base import Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import Fair
from recess.content.definitions.insects import Ant, Insect
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.yard import Yard
from recess.content.definitions.years.term import TERM, Term
from recess.content.definitions.years.twists import Twist
from recess.content.gear import Outfitter
from recess.content.level_patches import as_played_in
from recess.content.shapes import shape_of
from recess.content.stored_patches import with_patch

L = TypeVar("L", bound=Level)
Kind = TypeVar("Kind", bound=Insect)
Twists = tuple[str, ...]
"""Their titles, such as `sticker.gold-rush`, in the order in which they apply."""
_REMEMBERED = 2048


def twist_named(content: Content, title: str) -> Twist:
    kind, _, id = title.partition(".")
    return cast(Twist, content.definitions[kind][id])


class Twister:
    """For one school year. It works each thing out once."""

    def __init__(self, content: Content, level: Fair) -> None:
        assert level.term, "only a school year has twists"
        self.content = content
        self.level = level
        self.plain_term = content.term(level.term)
        self.plain_night = cast(Colony, content.level(f"colony.{self.plain_term.night}"))
        self.outfitter = Outfitter(content, self.plain_night)
        self._term = lru_cache(_REMEMBERED)(self._twisted_term)
        self._ant = lru_cache(_REMEMBERED)(self._twisted_ant)
        self._night = lru_cache(_REMEMBERED)(self._twisted_night)
        self._content = lru_cache(_REMEMBERED)(self._twisted_content)
        self._with_twist = lru_cache(_REMEMBERED)(self._content_with_twist)

    def __reduce__(self) -> tuple[type[Self], tuple[Content, Fair]]:
        """A copy starts with empty caches, since a cache cannot be pickled."""
        return type(self), (self.content, self.level)

    def term(self, twists: Twists) -> Term:
        return self._term(self._having(twists, "term"))

    def ant(self, kind: str, gear: Sequence[str], twists: Twists) -> Ant:
        """Raises `Misfit`."""
        return self._ant(kind, tuple(gear), self.for_ant(kind, gear, twists))

    def for_ant(self, kind: str, gear: Sequence[str], twists: Twists) -> Twists:
        """Those that change it."""
        geared = self.outfitter.ant(kind, None, gear)
        filters = {title: twist_named(self.content, title).which for title in self._having(twists, "ants")}
        return tuple(title for title, which in filters.items() if not which or which.admits(kind, geared, len(gear)))

    def night_content(self, twists: Twists) -> Content:
        """With the night's own patches, and then those for bees and statuses."""
        return self._content(self._having(twists, "bees", "statuses"))

    def night(self, budget: int, twists: Twists) -> Colony:
        """Not drawn yet. It has no patches of its own, since they are in `night_content`."""
        return self._night(budget, self._having(twists, "night"))

    def yard(self, id: str, twists: Twists) -> Yard:
        plain = cast(Yard, self.content.level(f"yard.{id}"))
        return self._level_with("yard", plain, (twist.yard for twist in self._named(twists)))

    def mountain(self, id: str, twists: Twists) -> Mountain:
        plain = cast(Mountain, self.content.level(f"mountain.{id}"))
        return self._level_with("mountain", plain, (twist.mountain for twist in self._named(twists)))

    def _named(self, twists: Twists) -> Iterator[Twist]:
        return (twist_named(self.content, title) for title in twists)

    def _having(self, twists: Twists, *keys: str) -> Twists:
        return tuple(title for title in twists if any(getattr(twist_named(self.content, title), key) for key in keys))

    def _twisted_term(self, twists: Twists) -> Term:
        term = self.plain_term
        for twist in self._named(twists):
            term = with_patch(self.content, TERM, term, twist.term or {})
        return term

    def _twisted_ant(self, kind: str, gear: tuple[str, ...], twists: Twists) -> Ant:
        ant = self.outfitter.ant(kind, None, gear)
        for twist in self._named(twists):
            ant = _twisted_insect(self.content, ANT, {**self.content.ants, kind: ant}, kind, twist.ants or {})
        if self.plain_night.recharge and not ant.recharge:  # A free card with none could be played for ever.
            ant = with_patch(self.content, ANT, ant, {"recharge": 1})
        return ant

    def _twisted_night(self, budget: int, twists: Twists) -> Colony:
        night = self.plain_night
        assert night.draw, "that is checked on loading"
        draw = night.draw.model_copy(update={"budget": budget, "cards": None, "bosses": ()})
        night = night.changed(draw=draw, ant_patches=None, bee_patches=None, recharge=0, challenge=None, prompts=())
        return self._level_with("colony", night, (twist.night for twist in self._named(twists)))

    def _twisted_content(self, twists: Twists) -> Content:
        plain = self._content(()) if twists else as_played_in(self.plain_night, self.content)
        return reduce(self._with_twist, twists, plain)

    def _content_with_twist(self, content: Content, title: str) -> Content:
        twist = twist_named(content, title)
        bees = dict(content.bees)
        for id, bee in content.bees.items():
            if twist.bees and (not twist.which_bees or set(twist.which_bees) & {id, *bee.tags}):
                bees[id] = _twisted_insect(content, BEE, bees, id, twist.bees)
        statuses = {}
        for id, patch in (twist.statuses or {}).items():
            if id in content.statuses:
                statuses[id] = with_patch(content, STATUS, content.statuses[id], patch)
        return content.with_definitions({BEE: bees, STATUS: statuses})

    def _level_with(self, kind: str, level: L, patches: Iterable[dict[str, Any] | None]) -> L:
        """A patch that would leave it unplayable is passed over."""
        for patch in filter(None, patches):
            patched = with_patch(self.content, kind, level, patch)
            if is_playable(patched, self.content.definitions):
                level = patched
        return level


def _twisted_insect(content: Content, side: str, insects: Mapping[str, Kind], id: str, patch: dict[str, Any]) -> Kind:
    """It does not take a split that would never end, as that of every bee into mites would for a mite."""
    insect = insects[id]
    patch = _without_what_it_lacks(insect, patch)
    patched = with_patch(content, side, insect, patch)
    if "splits" in patch and family_size({**insects, id: patched}, id) > LARGEST_FAMILY:
        return with_patch(content, side, insect, {key: value for key, value in patch.items() if key != "splits"})
    return patched


def _without_what_it_lacks(insect: Insect, patch: dict[str, Any]) -> dict[str, Any]:
    """A twist is for many kinds, so a mere change to an ability's numbers gives it to none who lacks it."""

    def is_idle(key: str, value: Any) -> bool:
        shape = shape_of(type(insect)).keys.get(key)
        only_changes = isinstance(value, dict) and bool(value) and all(map(is_change, value.values()))
        return bool(shape and shape.is_trait) and only_changes and not insect.has(key)

    return {key: value for key, value in patch.items() if not is_idle(key, value)}
