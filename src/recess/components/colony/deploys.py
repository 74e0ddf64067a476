from typing import Annotated

from recess.components.colony.counts import Discount
from recess.components.colony.tags import Tags, in_words
from recess.components.common.fields import Names, Positive, Whole, Written, key
from recess.components.common.layers import ANT, GROUND
from recess.components.common.trait import Trait
from recess.text import with_article


class Deploys(Trait):
    """Where and when its card can be played."""

    kinds = (ANT,)

    on: Annotated[tuple[Annotated[str, Names(GROUND)], ...], Written("several")] = key(
        (), "The ground that it needs. It can stand there, wet or not."
    )
    replaces: Tags = key((), "It must be played on an ant with one of these ids or tags, which is removed.")
    most: Positive | None = key(None, "The card cannot be played while so many of it are on the board.")
    after: Whole = key(0, "The first turn in which it can be played.")
    dearer: Whole = key(0, "Added to its cost for each of it on the board.")
    cheaper: Discount | None = key(None, "Taken off its cost.")

    def describe(self) -> str:
        parts = []
        if self.on:
            parts.append(f"only on {in_words(self.on)}")
        if self.replaces:
            parts.append(f"in place of {with_article(in_words(self.replaces))}")
        if self.most:
            parts.append(f"at most {self.most} at once")
        if self.after:
            parts.append(f"from turn {self.after} on")
        if self.dearer:
            parts.append(f"for {self.dearer} more food with each on the board")
        if self.cheaper:
            parts.append(f"for 1 less food {self.cheaper.describe_each()}")
        return f"Deploys {', '.join(parts) or 'as usual'}."
