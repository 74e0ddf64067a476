"""What turns a level into a lesson, a puzzle or a score to beat."""

from typing import Annotated

from recess.components.common.fields import Names, Positive, Table, Whole, extra, key
from recess.components.common.layers import ANT, BEE
from recess.content.definitions.base import Definition
from recess.text import counted

AntId = Annotated[str, Names(ANT)]


class Placement(Table):
    """An ant in a place."""

    ant: AntId = key(..., "Its kind.")
    tunnel: Whole = key(0, "Counted from 0.")
    place: Whole = key(..., "Counted from 0, at the queen's end.")


class Prompt(Table):
    """Advice that is shown during one turn. Of several for a turn, each waits until the one before is done."""

    turn: Whole = key(0, "When.")
    say: str = key(..., "The words.")
    deploy: Placement | None = key(None, "Points at this card and place, until an ant of that kind is deployed.")


class Tip(Table):
    """Advice in the yard or the mountain. It stays until the turn of the next, and one with no words clears it."""

    turn: Whole = key(0, "When it appears.")
    say: str = key("", "The words.")


class Challenge(Table):
    """The level's second star: a win that keeps to every key given."""

    turns: Positive | None = key(None, "The most turns.")
    spend: Whole | None = key(None, "The most food spent.")
    deploys: Whole | None = key(None, "The most ants deployed.")
    losses: Whole | None = key(None, "The most ants that die. Removing one is no loss.")
    breaches: Whole | None = extra(None, "The most hearts lost.")

    def describe(self) -> str:
        parts = []
        if self.turns is not None:
            parts.append(f"within {counted(self.turns, 'turn')}")
        if self.spend is not None:
            parts.append(f"on {self.spend} food or less")
        if self.deploys is not None:
            parts.append(f"with at most {counted(self.deploys, 'ant')} deployed")
        if self.losses == 0:
            parts.append("without losing an ant")
        elif self.losses:
            parts.append(f"losing at most {counted(self.losses, 'ant')}")
        if self.breaches == 0:
            parts.append("with every heart")
        elif self.breaches:
            parts.append(f"losing at most {counted(self.breaches, 'heart')}")
        return f"Win {' and '.join(parts)}".strip()


class Endless(Table):
    """After the listed waves, more come for ever. Such a level cannot be won: the score is the turns survived."""

    bees: tuple[Annotated[str, Names(BEE)], ...] = key(
        ..., "The kinds to draw from; each wave adds the next to the draw."
    )
    every: Positive = key(3, "Turns from one wave to the next.")
    armor: Positive = key(6, "The armor of the first wave's bees together.")
    growth: Positive = key(12, "The percentage by which that grows with each wave.")


class Campaign(Definition):
    """Levels on a map, with stars. Winning one opens the next."""

    levels: tuple[Annotated[str, Names("level")], ...] = key(..., 'In order, each as `"colony.ID"`.')
