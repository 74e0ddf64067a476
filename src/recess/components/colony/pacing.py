"""The one way to say how often an ability works."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from recess.components.colony.counts import Needs
from recess.components.common.component import Changing
from recess.components.common.fields import Positive, Table, Whole, extra, number
from recess.components.common.trait import Skill
from recess.text import counted, ordinal

Percent = Annotated[int, number(0, 100)]


class Pacing(Table):
    """Counted in the insect's own actions. An ability that has no target stays ready."""

    after: Whole = extra(0, "It cannot be used in so many first actions.")
    every: Positive = extra(
        1, "Once used, it is ready again so many actions later, whatever is patched meanwhile. With 1 it never waits."
    )
    per_turn: Positive | None = extra(None, "How often it can be used until its next action, as for a first hit.")
    uses: Positive | None = extra(None, "How often it can be used in a life. Left out, there is no end.")
    nth: Positive = extra(1, "It works on only the last of each so many tries, as for every third kill.")
    chance: Percent = extra(100, "The percentage of tries that work. A try that fails uses nothing up.")
    below: Percent = extra(100, "It works only while the insect's armor is at or below this percentage.")
    costs: Whole = extra(0, "Food that each use takes. Without enough, it waits.")
    needs: Needs | None = extra(None, "It works only while this holds.")

    @cached_property
    def is_paced(self) -> bool:
        return self.differs_in(Pacing)

    def describe_pacing(self) -> str:
        limits = []
        if self.after:
            limits.append(f"after {counted(self.after, 'turn')}")
        if self.every > 1:
            limits.append(f"once in {self.every} turns")
        if self.per_turn:
            limits.append("once a turn" if self.per_turn == 1 else f"{self.per_turn} times a turn")
        if self.uses:
            limits.append("once only" if self.uses == 1 else f"{self.uses} times only")
        if self.nth > 1:
            limits.append(f"every {ordinal(self.nth)} time")
        if self.chance < 100:
            limits.append(f"{self.chance}% of the time")
        if self.below < 100:
            limits.append(f"at {self.below}% armor or less")
        if self.costs:
            limits.append(f"for {self.costs} food each time")
        if self.needs:
            limits.append(self.needs.describe())
        return ", ".join(limits)


class Ability(Skill, Pacing):
    """A skill of an ant or a bee."""

    @property
    def has_rhythm(self) -> bool:
        """Its owner needs a `Rhythm`."""
        return self.is_paced

    def sentence(self) -> str:
        if not self.is_paced:
            return self.describe()
        return f"{self.describe().removesuffix('.')} ({self.describe_pacing()})."


@dataclass(slots=True)
class Rhythm(Changing):
    """How an insect's paced abilities stand, by their names."""

    waits: dict[str, int] = field(default_factory=dict)
    """Actions that must begin before it is ready."""
    used: dict[str, int] = field(default_factory=dict)
    used_lately: dict[str, int] = field(default_factory=dict)
    """Since its latest action began."""
    streaks: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The id of the latest victim, and how many hits in a row it has had."""
    victims: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The ids of all whom it has hit, if it tells them from the rest."""
    tries: dict[str, int] = field(default_factory=dict)
    """Since it last worked, if it waits for the `nth`."""
    hurt_by: str | None = None
    """The kind that last got past its `resists`."""
    actions: int = 0
    """That it has begun."""

    def has_used_up(self, ability: Ability) -> bool:
        return ability.uses is not None and self.used.get(ability.name, 0) >= ability.uses

    def begin(self, ability: Ability) -> None:
        self.used.pop(ability.name, None)
        self.waits.pop(ability.name, None)
        if ability.after:
            self.waits[ability.name] = ability.after + 1
